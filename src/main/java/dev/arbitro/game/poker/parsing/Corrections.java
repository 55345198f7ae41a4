package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Applies a reply such as {@code turn 3d} to a table's command line: it takes the place of whatever spoke of the same thing. */
public final class Corrections {
    private Corrections() {}

    /** The corrected texts, likeliest first; none if the reply is only a remark. */
    public static List<String> apply(TableCommand command, Input line, Input reply, Request request) {
        List<Term> changes = TermGrammar.ofTable(reply, TermGrammar.Mode.CARDS_FIRST);
        List<Segment> changed = new TableWords(command, reply, changes, new FirstRefusal()).segments;
        if (isRemark(changes, changed)) {
            return List.of();
        }
        List<Term> terms = TermGrammar.ofTable(line, TermGrammar.Mode.CARDS_FIRST);
        List<Segment> old = new TableWords(command, line, terms, new FirstRefusal()).segments;
        Map<Word, String> edits = new HashMap<>();
        terms.stream()
                .filter(term -> changes.stream().anyMatch(change -> replaces(change, term)))
                .forEach(term -> edits.put(term.word(), " "));
        old.stream()
                .filter(segment -> changed.stream().anyMatch(change -> isSameRerun(change, segment)))
                .forEach(segment -> edits.put(segment.word, " "));
        List<Word> reseated = reseat(old, changed, edits);
        Optional<Segment> board = old.stream()
                .filter(segment -> segment.owner == Segment.Owner.BOARD)
                .findAny();
        String added = reply.without(reseated);

        List<String> texts = new ArrayList<>();
        boolean isWholeTable =
                Stream.of(TableCommand.values()).anyMatch(any -> TableReader.recognizes(any, reply, request));
        if (isWholeTable && reseated.isEmpty()) {
            texts.add(reply.text());
        }
        streetOfBareCards(changed, board)
                .flatMap(street -> apply(command, line, Input.of(Ids.of(street) + " " + added), request).stream()
                        .findFirst())
                .ifPresent(texts::add);
        texts.add(withStreets(line, edits, board, changed, added));
        return texts;
    }

    /** Ranks without suits count only among few other words, since "a" and "2" are also plain English. */
    private static boolean isRemark(List<Term> terms, List<Segment> segments) {
        Predicate<CardRun> surelyCards = run -> run.isReadable()
                && (run.hasSuits() || terms.size() <= 2 * run.cards().size());
        boolean saysSomething = terms.stream()
                .anyMatch(
                        term -> term instanceof Term.Cards cards ? surelyCards.test(cards.run()) : isInstruction(term));
        return !saysSomething
                || terms.stream().filter(Term.Name.class::isInstance).count() > segments.size() + 1;
    }

    private static boolean isInstruction(Term term) {
        return term instanceof Term.Option
                || term instanceof Term.Game
                || term instanceof Term.Fold
                || term instanceof Term.Details;
    }

    /** A player who is named again keeps their seat, and their chips unless new ones are given. Returns their new words. */
    private static List<Word> reseat(List<Segment> old, List<Segment> changed, Map<Word, String> edits) {
        List<Word> reseated = new ArrayList<>();
        for (Segment change : changed) {
            for (Segment player : old) {
                if (isSamePlayer(change, player)) {
                    Optional<Word> keptChips = player.chips.filter(unused -> change.chips.isEmpty());
                    edits.put(
                            player.word,
                            change.word.text()
                                    + keptChips
                                            .map(amount -> ":" + amount.text())
                                            .orElse(""));
                    reseated.add(change.word);
                }
            }
        }
        return reseated;
    }

    /** One bare card is the next street, two are one more player, and more are a new board. */
    private static Optional<Keyword> streetOfBareCards(List<Segment> changed, Optional<Segment> board) {
        if (changed.size() != 1 || changed.get(0).owner != Segment.Owner.NOBODY) {
            return Optional.empty();
        }
        return switch (changed.get(0).size()) {
            case 1 -> Optional.of(board.filter(cards -> cards.size() >= 4).isPresent() ? Keyword.RIVER : Keyword.TURN);
            case 2 -> Optional.empty();
            default -> Optional.of(Keyword.BOARD);
        };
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

    private static boolean isSameRerun(Segment one, Segment other) {
        return one.owner == Segment.Owner.RERUN
                && one.label.map(Term.Label::keyword).equals(other.label.map(Term.Label::keyword));
    }

    private static boolean isSamePlayer(Segment one, Segment other) {
        return one.name.isPresent()
                && other.name.isPresent()
                && Seat.identity(one.name.get().word().text())
                        .equals(Seat.identity(other.name.get().word().text()));
    }
}
