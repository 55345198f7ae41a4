package dev.arbitro.game.poker.rules;

import java.util.List;

/** Cards of equal rank, which high and low hands count alike. Only the value of the ace differs. */
final class Groups {
    private Groups() {}

    enum Ace {
        HIGH,
        LOW;

        int valueOf(Card card) {
            return this == LOW ? card.rank().lowValue() : card.rank().value();
        }
    }

    /** In the order that hands are compared: the larger group, the smaller, then single cards from the top. */
    static List<Card> largestFirst(List<Card> cards, Ace ace) {
        // A showdown sorts hundreds of hands, so this sorts numbers. The digits of each, in base 16, are a card's
        // copies, value, suit and index from the end.
        int[] keys = new int[cards.size()];
        long copiesByValue = 0;
        for (int index = 0; index < keys.length; index++) {
            Card card = cards.get(index);
            keys[index] = (ace.valueOf(card) << 8) | (card.suit().ordinal() << 4) | (15 - index);
            copiesByValue += 1L << (4 * ace.valueOf(card));
        }
        for (int index = 0; index < keys.length; index++) {
            keys[index] |= (int) ((copiesByValue >> (4 * (keys[index] >> 8))) & 15) << 12;
        }
        Card[] sorted = new Card[keys.length];
        for (int key : keys) {
            int place = 0;
            for (int other : keys) {
                place += other > key ? 1 : 0;
            }
            sorted[place] = cards.get(15 - (key & 15));
        }
        return List.of(sorted);
    }

    /** What five sorted cards make, straights and flushes aside. */
    static Category category(List<Card> sorted) {
        if (sameRank(sorted, 0, 3)) {
            return sameRank(sorted, 0, 4) ? Category.FIVE_OF_A_KIND : Category.FOUR_OF_A_KIND;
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
    static int height(int tier, List<Card> sorted, Ace ace) {
        int height = tier;
        for (int place = 0; place < sorted.size(); place++) {
            height = height * 16 + ace.valueOf(sorted.get(place));
        }
        return height;
    }

    private static boolean sameRank(List<Card> cards, int one, int other) {
        return cards.get(one).rank() == cards.get(other).rank();
    }
}
