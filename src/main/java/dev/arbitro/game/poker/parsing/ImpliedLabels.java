package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.text.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the words that would be names, but beside other labels can only be labels too: {@code rivr 8d}, {@code top} and {@code bottom}. */
final class ImpliedLabels {

    private static final List<Keyword> LAST_STREETS = List.of(Keyword.TURN, Keyword.RIVER);

    private ImpliedLabels() {}

    static List<Term> in(List<Term> typed) {
        boolean namesStreets = has(typed, Keyword.FLOP);
        boolean namesNoBoards = !namesStreets && has(typed, Keyword.RUN_AGAIN) && !has(typed, Keyword.BOARD);
        if (!namesStreets && !namesNoBoards) {
            return typed;
        }
        List<Term> read = new ArrayList<>(typed);
        for (int index = 0; index < typed.size(); index++) {
            if (typed.get(index) instanceof Term.Name name) {
                Optional<Keyword> label =
                        namesStreets ? mistypedStreet(name, typed.subList(index + 1, typed.size())) : board(name);
                read.set(
                        index,
                        label.<Term>map(keyword -> new Term.Label(name.word(), keyword))
                                .orElse(name));
            }
        }
        return read;
    }

    /** No player holds one card. */
    private static Optional<Keyword> mistypedStreet(Term.Name name, List<Term> rest) {
        int cards = rest.stream()
                .takeWhile(Term.Cards.class::isInstance)
                .mapToInt(term -> ((Term.Cards) term).run().cards().size())
                .sum();
        return LAST_STREETS.stream()
                .filter(street -> cards == 1 && Spelling.isTypoOf(name.word().lower(), Ids.of(street)))
                .findFirst();
    }

    /** After "double board", {@code top} is short for {@code top board}. */
    private static Optional<Keyword> board(Term.Name name) {
        List<Meaning> meanings = TermScanner.meaningsOf(name.word().text() + " board");
        return Stream.of(Keyword.BOARD, Keyword.BOARD2, Keyword.BOARD3)
                .filter(meanings::contains)
                .findFirst();
    }

    private static boolean has(List<Term> terms, Keyword keyword) {
        for (Term term : terms) {
            if (term instanceof Term.Label label && label.keyword() == keyword) {
                return true;
            }
        }
        return false;
    }
}
