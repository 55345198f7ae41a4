package dev.arbitro.game.poker.rules;

import java.util.List;

/** A card's rank, lowest first. */
public enum Rank {
    TWO(2, '2'),
    THREE(3, '3'),
    FOUR(4, '4'),
    FIVE(5, '5'),
    SIX(6, '6'),
    SEVEN(7, '7'),
    EIGHT(8, '8'),
    NINE(9, '9'),
    TEN(10, 'T'),
    JACK(11, 'J'),
    QUEEN(12, 'Q'),
    KING(13, 'K'),
    ACE(14, 'A');

    public static final List<Rank> ALL = List.of(values());

    private final int value;
    private final char letter;

    Rank(int value, char letter) {
        this.value = value;
        this.letter = letter;
    }

    /** The rank whose {@link #value()} this is. */
    public static Rank of(int value) {
        return ALL.get(value - TWO.value);
    }

    /** From 2 to 14, the ace being highest. */
    public int value() {
        return value;
    }

    /** From 1 to 13, the ace being lowest. */
    public int lowValue() {
        return this == ACE ? 1 : value;
    }

    public char letter() {
        return letter;
    }
}
