package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.input.Word;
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

    static boolean isCount(Word word) {
        return COUNTS.contains(word.lower());
    }

    /** The terms with only those counts read that complete a full house, as in {@code tre re e due sette}. */
    static List<Term> withFullHouses(List<Term> terms) {
        List<Term> read = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= terms.size(); end++) {
            if (end == terms.size() || !(terms.get(end) instanceof Term.Cards)) {
                List<Term> hand = terms.subList(start, end);
                List<Term> counted = readIn(hand);
                read.addAll(
                        counted.size() == hand.size() - 1 && isFullHouse(counted) && areParted(counted)
                                ? counted
                                : hand);
                read.addAll(terms.subList(end, Math.min(end + 1, terms.size())));
                start = end + 1;
            }
        }
        return read;
    }

    /** By a word or a comma. {@code due otto tre re} may be a plain list. */
    private static boolean areParted(List<Term> groups) {
        return groups.get(1).word().position() > groups.get(0).word().end() + 1;
    }

    private static boolean isFullHouse(List<Term> groups) {
        return groups.stream()
                .map(group -> ((Term.Cards) group)
                        .run().cards().stream().map(TypedCard::rank).toList())
                .map(ranks -> Set.copyOf(ranks).size() == 1 ? ranks.size() : 0)
                .sorted()
                .toList()
                .equals(List.of(2, 3));
    }

    private static boolean counts(Term.Cards count, Term.Cards rank) {
        boolean isNextWord = rank.word().position() == count.word().end() + 1;
        boolean isBareRank = rank.run().cards().size() == 1 && !rank.run().hasSuits();
        return isCount(count.word()) && isNextWord && isBareRank;
    }

    private static Term.Cards copies(Term.Cards count, Term.Cards rank) {
        List<TypedCard> cards = Collections.nCopies(
                count.run().cards().get(0).rank().value(), rank.run().cards().get(0));
        return new Term.Cards(CardRun.of(count.word().through(rank.word()), cards), count.gap());
    }
}
