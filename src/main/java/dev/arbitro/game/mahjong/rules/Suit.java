package dev.arbitro.game.mahjong.rules;

/** The three numbered suits and the honours, which are written like a fourth. */
public enum Suit {
    CHARACTERS('m', 9),
    CIRCLES('p', 9),
    BAMBOO('s', 9),
    HONOURS('z', 7);

    private final char letter;
    private final int ranks;

    Suit(char letter, int ranks) {
        this.letter = letter;
        this.ranks = ranks;
    }

    public char letter() {
        return letter;
    }

    public int ranks() {
        return ranks;
    }

    public boolean makesRuns() {
        return this != HONOURS;
    }

    /** The place of this suit's first tile among the 34 kinds. */
    int firstIndex() {
        return 9 * ordinal();
    }
}
