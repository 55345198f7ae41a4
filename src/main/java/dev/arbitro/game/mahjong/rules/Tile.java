package dev.arbitro.game.mahjong.rules;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** The 34 kinds of tile, then the three red fives. A red five is a five in all but its {@link #isRed() colour}. */
public enum Tile {
    M1,
    M2,
    M3,
    M4,
    M5,
    M6,
    M7,
    M8,
    M9,
    P1,
    P2,
    P3,
    P4,
    P5,
    P6,
    P7,
    P8,
    P9,
    S1,
    S2,
    S3,
    S4,
    S5,
    S6,
    S7,
    S8,
    S9,
    EAST,
    SOUTH,
    WEST,
    NORTH,
    WHITE,
    GREEN,
    RED,
    RED_M5(M5),
    RED_P5(P5),
    RED_S5(S5);

    public static final int COPIES = 4;

    /** Every tile but the red fives, in the order that players sort them. */
    public static final List<Tile> KINDS = List.of(Arrays.copyOf(values(), 34));

    private static final Tile[] ALL = values();

    private final int index;
    private final Suit suit;
    private final int rank;

    Tile() {
        index = ordinal();
        suit = Suit.values()[index / 9];
        rank = index % 9 + 1;
    }

    Tile(Tile five) {
        index = five.index;
        suit = five.suit;
        rank = five.rank;
    }

    public static Tile of(Suit suit, int rank) {
        return ALL[suit.firstIndex() + Objects.checkIndex(rank - 1, suit.ranks())];
    }

    public static Tile redFive(Suit suit) {
        return switch (suit) {
            case CHARACTERS -> RED_M5;
            case CIRCLES -> RED_P5;
            case BAMBOO -> RED_S5;
            case HONOURS -> throw new IllegalArgumentException("Honours have no red five");
        };
    }

    public static List<Tile> sorted(Collection<Tile> tiles) {
        // Most lists are a meld or are sorted already, and there an insertion sort is the quickest.
        Tile[] sorted = new Tile[tiles.size()];
        int count = 0;
        for (Tile tile : tiles) {
            int place = count++;
            for (; place > 0 && sorted[place - 1].sortKey() > tile.sortKey(); place--) {
                sorted[place] = sorted[place - 1];
            }
            sorted[place] = tile;
        }
        return List.of(sorted);
    }

    /** A red five comes before the plain ones. */
    private int sortKey() {
        return 2 * index + (isRed() ? 0 : 1);
    }

    /** The kind at a place among the 34. */
    static Tile ofIndex(int index) {
        return ALL[index];
    }

    int index() {
        return index;
    }

    public Suit suit() {
        return suit;
    }

    /** From 1. The honours run east, south, west, north, white, green, red. */
    public int rank() {
        return rank;
    }

    /** This tile, or the plain five for a red one. */
    public Tile kind() {
        return ALL[index];
    }

    public boolean isRed() {
        return ordinal() != index;
    }

    /** This tile's kind as a one-member set of {@link Kinds}. */
    public long bit() {
        return 1L << index;
    }

    public boolean isIn(long kinds) {
        return (bit() & kinds) != 0;
    }

    public boolean startsRun() {
        return suit.makesRuns() && rank <= 7;
    }

    /** The tile after this one, which is the dora that it indicates. Suits, winds and dragons each go round. */
    public Tile next() {
        return switch (this) {
            case M9, P9, S9 -> of(suit, 1);
            case NORTH -> EAST;
            case RED -> WHITE;
            default -> ALL[index + 1];
        };
    }

    /** As players write it: {@code 3s}, {@code 7z}, or {@code 0m} for a red five. */
    @Override
    public String toString() {
        return String.valueOf(new char[] {(char) ('0' + (isRed() ? 0 : rank)), suit.letter()});
    }
}
