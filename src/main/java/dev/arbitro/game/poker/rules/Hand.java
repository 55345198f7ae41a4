package dev.arbitro.game.poker.rules;

import java.util.List;

/**
 * Five cards, judged; in badugi, the one to four that count.
 *
 * @param cards in the order they are compared: the larger group, the smaller, then single cards from the top
 * @param strength orders the hands of one {@link HandOrder}, suits aside: the greater wins, for low too
 */
public record Hand(Category category, List<Card> cards, int strength) {
    public static final int SIZE = 5;

    /** The rank of the card at this place in {@link #cards()}. */
    public Rank rank(int place) {
        return cards.get(place).rank();
    }

    /** Those of these cards that are not in the hand. */
    public List<Card> leftOut(List<Card> held) {
        return held.stream().filter(card -> !cards.contains(card)).toList();
    }

    public boolean acePlaysLow() {
        return (category == Category.STRAIGHT || category == Category.STRAIGHT_FLUSH) && rank(SIZE - 1) == Rank.ACE;
    }

    /** The card whose suit breaks an Italian tie. In a straight it is the top card, which a low ace is not. */
    public Card highestUnpaired() {
        boolean hasKickers = category != Category.HIGH_CARD && category.madeCards() < SIZE;
        return cards.get(hasKickers ? category.madeCards() : 0);
    }
}
