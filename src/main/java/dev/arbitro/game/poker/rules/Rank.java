package dev.arbitro.game.poker.rules;

import java.util.List;

/** A card's rank, lowest first. */
public enum Rank {
    TWO,
    THREE,
    FOUR,
    FIVE,
    SIX,
    SEVEN,
    EIGHT,
    NINE,
    TEN,
    JACK,
    QUEEN,
    KING,
    ACE;

    public static final List<Rank> ALL = List.of(values());

    private static final String LETTERS = "23456789TJQKA";

    /** The rank whose {@link #value()} this is. */
    public static Rank of(int value) {
        return ALL.get(value - TWO.value());
    }

    /** From 2 to 14, the ace being highest. */
    public int value() {
        return ordinal() + 2;
    }

    /** From 1 to 13, the ace being lowest. */
    public int lowValue() {
        return this == ACE ? 1 : value();
    }

    public char letter() {
        return LETTERS.charAt(ordinal());
    }
}
