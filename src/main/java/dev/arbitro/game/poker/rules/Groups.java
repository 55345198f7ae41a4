package dev.arbitro.game.poker.rules;

import java.util.function.ToIntFunction;
import java.util.ArrayList;
import java.util.List;
/** Cards of equal rank, which high and low hands count alike. Only the value of the ace differs. */
final class Groups {
    private Groups() {}

    /** In the order that hands are compared: the larger group, the smaller, then single cards from the top. */
    static List<Card> largestFirst(List<Card> cards, ToIntFunction<Rank> value) {
        int[] copies = new int[Rank.ALL.size()];
        cards.forEach(card -> copies[card.rank().ordinal()]++);
        List<Card> sorted = new ArrayList<>(cards);
        sorted.sort((a, b) -> {
            int larger = copies[b.rank().ordinal()] - copies[a.rank().ordinal()];
            int higher = larger != 0 ? larger : value.applyAsInt(b.rank()) - value.applyAsInt(a.rank());
            return higher != 0 ? higher : b.suit().compareTo(a.suit());
        });
        return sorted;
    }

    /** What five sorted cards make, straights and flushes aside. */
    static Category category(List<Card> sorted) {
        if (sameRank(sorted, 0, 3)) {
            return Category.FOUR_OF_A_KIND;
        }
        if (sameRank(sorted, 0, 2)) {
            return sameRank(sorted, 3, 4) ? Category.FULL_HOUSE : Category.THREE_OF_A_KIND;
        }
        if (sameRank(sorted, 0, 1)) {
            return sameRank(sorted, 2, 3) ? Category.TWO_PAIR : Category.PAIR;
        }
        return Category.HIGH_CARD;
    }

    /** A number that grows with the tier, and then with each of the sorted cards in turn. */
    static int height(int tier, List<Card> sorted, ToIntFunction<Rank> value) {
        int height = tier;
        for (Card card : sorted) {
            height = height * 16 + value.applyAsInt(card.rank());
        }
        return height;
    }

    private static boolean sameRank(List<Card> cards, int one, int other) {
        return cards.get(one).rank() == cards.get(other).rank();
    }
}
