package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Lattice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Applies a reply such as {@code dora 2} to a command line: it takes the place of whatever spoke of the same thing. */
public final class Corrections {
    /** So many tiles in a reply are a new hand, and fewer are added to the old one. */
    private static final int NEW_HAND = 7;

    private static final Pattern WIND_LETTERS = Pattern.compile("[eswnoESWNO]?[eswno]+");

    private Corrections() {}

    /**
     * The corrected texts, likeliest first; none if the reply is only a remark.
     *
     * @param grammar lists the readings of a text
     */
    public static List<String> apply(Input line, Input reply, Function<Input, List<Lattice.Path<Term>>> grammar) {
        List<Term> changes = grammar.apply(reply).get(0).terms();
        if (isRemark(changes)) {
            return List.of();
        }
        List<Term> terms = grammar.apply(line).get(0).terms();
        boolean isNewHand = HandReader.sizeOf(changes) >= NEW_HAND;
        Map<Word, String> dropped = new HashMap<>();
        Map<Word, String> withOldWinningTile = new HashMap<>();
        for (Term term : terms) {
            if ((isNewHand && HandReader.isAboutTiles(term))
                    || changes.stream().anyMatch(change -> replaces(change, term))) {
                dropped.put(term.word(), " ");
                withOldWinningTile.put(
                        term.word(), !isNewHand && term instanceof Term.WinningTile old ? " " + old.tile() : " ");
            }
        }
        // A new winning tile either takes the old one's place, or was one of the fourteen all along.
        return Stream.of(dropped, withOldWinningTile)
                .map(replacements -> (line.replacing(replacements) + " " + reply.text()).strip())
                .distinct()
                .toList();
    }

    /** Half of a remark's words mean nothing here. A word such as {@code wow} only happens to be made of winds' letters. */
    private static boolean isRemark(List<Term> terms) {
        List<Term> unknown = terms.stream()
                .filter(term -> term instanceof Term.Unknown
                        || term instanceof Term.Fault
                        || (term instanceof Term.Tiles
                                && WIND_LETTERS.matcher(term.word().text()).matches()))
                .toList();
        boolean onlyTypos = unknown.stream()
                .allMatch(term -> term.word().length() > 3
                        && TermScanner.nearest(term.word()).isPresent());
        return terms.isEmpty() || (2 * unknown.size() >= terms.size() && !onlyTypos);
    }

    private static boolean replaces(Term change, Term old) {
        boolean endsRiichi = change instanceof Term.Flag flag && flag.keyword() == Keyword.RIICHI && !flag.holds();
        Optional<Keyword> subject = subjectOf(old);
        return subject.isPresent()
                && (subject.equals(subjectOf(change))
                        || (endsRiichi && Set.of(Keyword.IPPATSU, Keyword.URA).contains(subject.get())));
    }

    private static Optional<Keyword> subjectOf(Term term) {
        if (term instanceof Term.Flag flag) {
            return Optional.of(
                    switch (flag.keyword()) {
                        case TSUMO -> Keyword.RON;
                        case DOUBLE_RIICHI -> Keyword.RIICHI;
                        case DEALER, NON_DEALER -> Keyword.SEAT;
                        default -> flag.keyword();
                    });
        }
        if (term instanceof Term.Count count) {
            return Optional.of(count.keyword());
        }
        if (term instanceof Term.Indicators indicators) {
            return Optional.of(indicators.keyword());
        }
        if (term instanceof Term.WindOf wind) {
            return Optional.of(wind.keyword());
        }
        if (term instanceof Term.HouseRule rule) {
            return Optional.of(rule.keyword());
        }
        if (term instanceof Term.Discards) {
            return Optional.of(Keyword.DISCARDS);
        }
        if (term instanceof Term.Preset) {
            return Optional.of(Keyword.RULES);
        }
        return term instanceof Term.WinningTile ? Optional.of(Keyword.WIN) : Optional.empty();
    }
}
