package dev.arbitro.game.poker.rules;

import java.util.List;

/** The kinds of hand, in the usual order. Which beats which is decided by a {@link Ranking}. */
public enum Category {
    HIGH_CARD(1),
    PAIR(2),
    TWO_PAIR(4),
    THREE_OF_A_KIND(3),
    STRAIGHT(5),
    FLUSH(5),
    FULL_HOUSE(5),
    FOUR_OF_A_KIND(4),
    STRAIGHT_FLUSH(5),
    ROYAL_FLUSH(5),
    FIVE_OF_A_KIND(5);

    /** Those that need no wild card. */
    public static final List<Category> NATURAL = List.of(values()).subList(0, FIVE_OF_A_KIND.ordinal());

    private final int madeCards;

    Category(int madeCards) {
        this.madeCards = madeCards;
    }

    /** Its place in the usual order, from 0. In a cut deck this is not its strength. */
    public int number() {
        return ordinal();
    }

    /** How many of the five cards make the hand. The rest are kickers. */
    public int madeCards() {
        return madeCards;
    }
}
