package dev.arbitro.game.poker.rules;

import java.util.List;

/** The kinds of hand. Which beats which is decided by a {@link Ranking}. */
public enum Category {
    HIGH_CARD(0, 1),
    PAIR(1, 2),
    TWO_PAIR(2, 4),
    THREE_OF_A_KIND(3, 3),
    STRAIGHT(4, 5),
    FLUSH(5, 5),
    FULL_HOUSE(6, 5),
    FOUR_OF_A_KIND(7, 4),
    STRAIGHT_FLUSH(8, 5),
    ROYAL_FLUSH(9, 5),
    FIVE_OF_A_KIND(10, 5);

    /** Those that need no wild card. */
    public static final List<Category> NATURAL = List.of(values()).subList(0, FIVE_OF_A_KIND.number);

    private final int number;
    private final int madeCards;

    Category(int number, int madeCards) {
        this.number = number;
        this.madeCards = madeCards;
    }

    /** Its place in the usual order, from 0. In a cut deck this is not its strength. */
    public int number() {
        return number;
    }

    /** How many of the five cards make the hand. The rest are kickers. */
    public int madeCards() {
        return madeCards;
    }
}
