package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.notation.CardGroup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Applies a reply such as {@code turn 3d} to a table's command line: it takes the place of whatever spoke of the same thing. */
public final class Corrections {
    private Corrections() {}

    /** The corrected texts, likeliest first; none if the reply is only a remark. */
    public static List<String> apply(TableCommand command, Input line, Input reply, Request request) {
        List<Term> changes = TermGrammar.ofTable(reply, TermGrammar.Mode.CARDS_FIRST);
        TableWords changed = new TableWords(command, reply, changes, new FirstRefusal());
        boolean saysSomething = changes.stream()
                .anyMatch(term -> term instanceof Term.Option
                        || term instanceof Term.Game
                        || term instanceof Term.Fold
                        || (term instanceof Term.Cards cards
                                && cards.run().isReadable()
                                && (cards.run().hasSuits()
                                        || changes.size()
                                                <= 2 * cards.run().cards().size())));
        if (!saysSomething
                || changes.stream().filter(Term.Name.class::isInstance).count() > changed.segments.size() + 1) {
            return List.of();
        }
        List<Term> terms = TermGrammar.ofTable(line, TermGrammar.Mode.CARDS_FIRST);
        TableWords old = new TableWords(command, line, terms, new FirstRefusal());
        Map<Word, String> edits = new HashMap<>();
        terms.stream()
                .filter(term -> changes.stream().anyMatch(change -> replaces(change, term)))
                .forEach(term -> edits.put(term.word(), " "));
        Map<Word, String> moved = new HashMap<>();
        for (Segment change : changed.segments) {
            old.segments.stream()
                    .filter(segment -> isSamePlayer(change, segment))
                    .forEach(segment -> {
                        // The player keeps their seat, and their chips unless new ones are given.
                        String chips = change.chips.isEmpty()
                                ? segment.chips
                                        .map(amount -> ":" + amount.text())
                                        .orElse("")
                                : "";
                        edits.put(segment.word, change.word.text() + chips);
                        moved.put(change.word, " ");
                    });
        }
        Optional<Segment> board = old.segments.stream()
                .filter(segment -> segment.owner == Segment.Owner.BOARD)
                .findAny();
        String added = reply.replacing(moved);
        List<String> texts = new ArrayList<>();
        if (Stream.of(TableCommand.values()).anyMatch(any -> TableReader.recognizes(any, reply, request))
                && moved.isEmpty()) {
            texts.add(reply.text());
        }
        texts.add(withStreets(line, edits, board, changed.segments, added));
        if (changed.segments.size() == 1 && changed.segments.get(0).owner == Segment.Owner.NOBODY) {
            // Bare cards are the next street, a new board, or one more player.
            String street = changed.segments.get(0).size() > 1
                    ? "board "
                    : board.filter(cards -> cards.size() >= 4).isPresent() ? "river " : "turn ";
            Input labelled = Input.of(street + added);
            texts.addAll(
                    texts.size() - 1,
                    apply(command, line, labelled, request).stream()
                            .limit(1)
                            .filter(text -> changed.segments.get(0).size() != 2)
                            .toList());
        }
        return texts;
    }

    /** A new board or flop replaces the old board. A new turn or river keeps the cards of the other streets. */
    private static String withStreets(
            Input line, Map<Word, String> edits, Optional<Segment> board, List<Segment> changes, String added) {
        Set<Keyword> streets = changes.stream()
                .flatMap(change -> change.label.stream())
                .map(Term.Label::keyword)
                .collect(Collectors.toSet());
        Map<Word, String> all = new HashMap<>(edits);
        board.filter(old -> streets.stream().anyMatch(Keyword::labelsBoard)).ifPresent(old -> {
            StringJoiner kept = new StringJoiner(" ");
            for (Keyword street : streets.contains(Keyword.BOARD)
                    ? List.<Keyword>of()
                    : List.of(Keyword.FLOP, Keyword.TURN, Keyword.RIVER)) {
                int end = street.ordinal() - Keyword.FLOP.ordinal() + 3;
                if (!streets.contains(street) && old.size() >= end) {
                    kept.add(Ids.of(street) + ":"
                            + CardGroup.of(old.slice(street == Keyword.FLOP ? 0 : end - 1, end))
                                    .word()
                                    .text());
                }
            }
            all.put(old.word, kept.toString());
        });
        return (line.replacing(all) + " " + added).strip();
    }

    /** Whether a new term takes the place of an old option. A new game also drops the old deck. */
    public static boolean replaces(Term change, Term old) {
        if (change instanceof Term.Game) {
            return GameOptions.isAboutGame(old);
        }
        return change instanceof Term.Option option
                && old instanceof Term.Option earlier
                && (option.keyword() == earlier.keyword()
                        || (GameOptions.isAboutGame(change) && GameOptions.isAboutGame(old)));
    }

    private static boolean isSamePlayer(Segment one, Segment other) {
        return one.name.isPresent()
                && other.name.isPresent()
                && Seat.identity(one.name.get().word().text())
                        .equals(Seat.identity(other.name.get().word().text()));
    }
}
