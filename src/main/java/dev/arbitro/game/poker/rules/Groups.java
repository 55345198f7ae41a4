package dev.arbitro.game.poker.rules;

import java.util.List;
import java.util.function.ToIntFunction;

/** Cards of equal rank, which high and low hands count alike. Only the value of the ace differs. */
final class Groups {
    private Groups() {}

    /** In the order that hands are compared: the larger group, the smaller, then single cards from the top. */
    static List<Card> largestFirst(List<Card> cards, ToIntFunction<Rank> value) {
        int[] copies = new int[Rank.ALL.size()];
        for (int index = 0; index < cards.size(); index++) {
            copies[cards.get(index).rank().ordinal()]++;
        }
        Card[] sorted = new Card[cards.size()];
        int[] weights = new int[sorted.length];
        // An insertion sort, which weighs each card once. A showdown sorts hundreds of hands.
        for (int next = 0; next < sorted.length; next++) {
            Card card = cards.get(next);
            int weight = (copies[card.rank().ordinal()] * 16 + value.applyAsInt(card.rank())) * 4
                    + card.suit().ordinal();
            int place = next;
            for (; place > 0 && weights[place - 1] < weight; place--) {
                sorted[place] = sorted[place - 1];
                weights[place] = weights[place - 1];
            }
            sorted[place] = card;
            weights[place] = weight;
        }
        return List.of(sorted);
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
