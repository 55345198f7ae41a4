package dev.arbitro.game.poker.parsing;

import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.notation.TypedCard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Italian numbers have no plural, so {@code tre otto} is either a three and an eight, or three eights. */
final class ItalianCounts {
    private static final Set<String> COUNTS = Set.of("due", "tre", "quattro");

    private ItalianCounts() {}

    /** The terms with each such pair of words read as a count and a rank. */
    static List<Term> readIn(List<Term> terms) {
        List<Term> read = new ArrayList<>();
        for (Term term : terms) {
            int last = read.size() - 1;
            if (last >= 0
                    && read.get(last) instanceof Term.Cards count
                    && term instanceof Term.Cards rank
                    && counts(count, rank)) {
                read.set(last, copies(count, rank));
            } else {
                read.add(term);
            }
        }
        return read;
    }

    private static boolean counts(Term.Cards count, Term.Cards rank) {
        boolean isNextWord = rank.word().position() == count.word().end() + 1;
        boolean isBareRank = rank.run().cards().size() == 1 && !rank.run().hasSuits();
        return COUNTS.contains(count.word().lower()) && isNextWord && isBareRank;
    }

    private static Term.Cards copies(Term.Cards count, Term.Cards rank) {
        List<TypedCard> cards = Collections.nCopies(
                count.run().cards().get(0).rank().value(), rank.run().cards().get(0));
        return new Term.Cards(CardRun.of(count.word().through(rank.word()), cards), count.gap());
    }
}
