package dev.arbitro.game.mahjong.rules;

import java.util.List;

/**
 * How many of each kind of tile there are. A suit is a <em>pattern</em> with one octal digit a rank, the 1 last, so
 * {@code 1123m} is {@code 0112}.
 */
public record TileCounts(int characters, int circles, int bamboo, int honours) {
    public static final TileCounts NONE = new TileCounts(0, 0, 0, 0);

    private static final int ONE_OF_EACH = 0111_111_111;

    public static TileCounts of(List<Tile> tiles) {
        return NONE.plus(tiles);
    }

    /** The copies of a rank, counted from 1, in a pattern. */
    public static int copies(int pattern, int rank) {
        return (pattern >> (3 * (rank - 1))) & 7;
    }

    public static int size(int pattern) {
        return Integer.bitCount(pattern & ONE_OF_EACH)
                + 2 * Integer.bitCount(pattern >> 1 & ONE_OF_EACH)
                + 4 * Integer.bitCount(pattern >> 2 & ONE_OF_EACH);
    }

    public int pattern(Suit suit) {
        return switch (suit) {
            case CHARACTERS -> characters;
            case CIRCLES -> circles;
            case BAMBOO -> bamboo;
            case HONOURS -> honours;
        };
    }

    public int count(Tile tile) {
        return copies(pattern(tile.suit()), tile.rank());
    }

    public int size() {
        return size(characters) + size(circles) + size(bamboo) + size(honours);
    }

    /** How many kinds there are at least one of. */
    public int kinds() {
        return kinds(characters) + kinds(circles) + kinds(bamboo) + kinds(honours);
    }

    /** How many kinds there are at least two of. */
    public int pairs() {
        return kinds(characters & ~ONE_OF_EACH)
                + kinds(circles & ~ONE_OF_EACH)
                + kinds(bamboo & ~ONE_OF_EACH)
                + kinds(honours & ~ONE_OF_EACH);
    }

    /** Only the terminals and honours. */
    public TileCounts orphans() {
        int ends = 0700_000_007;
        return new TileCounts(characters & ends, circles & ends, bamboo & ends, honours);
    }

    public TileCounts plus(Tile tile) {
        return plus(tile, 1);
    }

    public TileCounts plus(List<Tile> tiles) {
        int[] patterns = {characters, circles, bamboo, honours};
        for (Tile tile : tiles) {
            patterns[tile.suit().firstIndex() / 9] += one(tile);
        }
        return new TileCounts(patterns[0], patterns[1], patterns[2], patterns[3]);
    }

    public TileCounts minus(Tile tile) {
        return plus(tile, -1);
    }

    TileCounts plus(Tile tile, int copies) {
        int change = copies * one(tile);
        return switch (tile.suit()) {
            case CHARACTERS -> new TileCounts(characters + change, circles, bamboo, honours);
            case CIRCLES -> new TileCounts(characters, circles + change, bamboo, honours);
            case BAMBOO -> new TileCounts(characters, circles, bamboo + change, honours);
            case HONOURS -> new TileCounts(characters, circles, bamboo, honours + change);
        };
    }

    private static int one(Tile tile) {
        return 1 << (3 * (tile.rank() - 1));
    }

    private static int kinds(int pattern) {
        return Integer.bitCount((pattern | pattern >> 1 | pattern >> 2) & ONE_OF_EACH);
    }
}
