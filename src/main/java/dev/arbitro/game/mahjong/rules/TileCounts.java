package dev.arbitro.game.mahjong.rules;

import java.util.Collections;
import java.util.List;

/**
 * How many of each kind of tile there are, one octal digit a kind.
 *
 * <p>One suit's digits are its <em>pattern</em>, with the 1 last, so {@code 1123m} is {@code 0112}.
 *
 * @param low the characters, and above them the circles
 * @param high the bamboo, and above them the honours
 */
public record TileCounts(long low, long high) {
    public static final TileCounts NONE = new TileCounts(0, 0);

    private static final int KINDS_PER_WORD = 18;
    private static final int PATTERN_BITS = 27;
    private static final long ONE_OF_EACH = 0111_111_111_111_111_111L;
    private static final long TERMINALS = 0700_000_007_700_000_007L;
    private static final long HONOURS = 0007_777_777_000_000_000L;

    // What one tile of each kind adds to each word. Adding to both spares a branch that is hard to predict.
    private static final long[] LOW_UNITS = units(0);
    private static final long[] HIGH_UNITS = units(KINDS_PER_WORD);

    public static TileCounts of(List<Tile> tiles) {
        return NONE.plus(tiles);
    }

    /** The copies of a rank, counted from 1, in a pattern. */
    public static int copies(int pattern, int rank) {
        return (pattern >> (3 * (rank - 1))) & 7;
    }

    /** The tiles in a pattern, or in two side by side. */
    public static int size(long digits) {
        return Long.bitCount(digits & ONE_OF_EACH)
                + 2 * Long.bitCount((digits >> 1) & ONE_OF_EACH)
                + 4 * Long.bitCount((digits >> 2) & ONE_OF_EACH);
    }

    public int pattern(Suit suit) {
        return (int) digitsFrom(suit.firstIndex()) & ((1 << PATTERN_BITS) - 1);
    }

    public int count(Tile tile) {
        return (int) digitsFrom(tile.index()) & 7;
    }

    public boolean isEmpty() {
        return (low | high) == 0;
    }

    public int size() {
        return size(low) + size(high);
    }

    /** How many kinds there are at least one of. */
    public int kinds() {
        return nonZeroDigits(low) + nonZeroDigits(high);
    }

    /** How many kinds there are at least two of. */
    public int pairs() {
        return nonZeroDigits(low & ~ONE_OF_EACH) + nonZeroDigits(high & ~ONE_OF_EACH);
    }

    /** Only the terminals and honours. */
    public TileCounts orphans() {
        return new TileCounts(low & TERMINALS, high & (TERMINALS | HONOURS));
    }

    public TileCounts plus(Tile tile) {
        return plus(tile, 1);
    }

    public TileCounts plus(List<Tile> tiles) {
        long moreLow = low;
        long moreHigh = high;
        for (int i = 0; i < tiles.size(); i++) {
            int index = tiles.get(i).index();
            moreLow += LOW_UNITS[index];
            moreHigh += HIGH_UNITS[index];
        }
        return new TileCounts(moreLow, moreHigh);
    }

    public TileCounts plus(Group set) {
        return plus(set.first(), set.isRun() ? 0111 : set.shape() == Group.Shape.KAN ? 4 : 3);
    }

    public TileCounts minus(Tile tile) {
        return plus(tile, -1);
    }

    /** Without some tiles, all of which it must hold. */
    public TileCounts minus(TileCounts tiles) {
        return new TileCounts(low - tiles.low, high - tiles.high);
    }

    /** One tile of each kind that both have. */
    public TileCounts shared(TileCounts other) {
        return new TileCounts(present(low) & present(other.low), present(high) & present(other.high));
    }

    /** The {@link Kinds} that there is at least one of. */
    public long kindsHeld() {
        return gathered(present(low)) | (gathered(present(high)) << KINDS_PER_WORD);
    }

    /** Moves every third bit down to lie side by side, doubling the length of the runs at each step. */
    private static long gathered(long everyThird) {
        long bits = (everyThird | (everyThird >> 2)) & 0x10C3_0C30_C30C_30C3L;
        bits = (bits | (bits >> 4)) & 0x100F_00F0_0F00_F00FL;
        bits = (bits | (bits >> 8)) & 0x001F_0000_FF00_00FFL;
        bits = (bits | (bits >> 16)) & 0x001F_0000_0000_FFFFL;
        return (bits | (bits >> 32)) & 0x1F_FFFFL;
    }

    public int kindsShared(TileCounts other) {
        return Long.bitCount(present(low) & present(other.low)) + Long.bitCount(present(high) & present(other.high));
    }

    /** How many kinds there are all four of. */
    public int quads() {
        return Long.bitCount((low >> 2) & ONE_OF_EACH) + Long.bitCount((high >> 2) & ONE_OF_EACH);
    }

    /** In tile order. */
    public List<Tile> tiles() {
        return Tile.KINDS.stream()
                .flatMap(kind -> Collections.nCopies(count(kind), kind).stream())
                .toList();
    }

    /** Adds octal digits from a tile upward: 3 is its triplet, {@code 0111} its run, and a negative takes away. */
    TileCounts plus(Tile tile, int digits) {
        return new TileCounts(low + digits * LOW_UNITS[tile.index()], high + digits * HIGH_UNITS[tile.index()]);
    }

    boolean hasRunFrom(Tile first) {
        return first.startsRun() && nonZeroDigits(digitsFrom(first.index()) & 0777) == 3;
    }

    /** The first kind in tile order. There must be one. */
    Tile lowest() {
        int bit = low != 0 ? Long.numberOfTrailingZeros(low) : 3 * KINDS_PER_WORD + Long.numberOfTrailingZeros(high);
        return Tile.ofIndex(bit / 3);
    }

    private long digitsFrom(int index) {
        return index < KINDS_PER_WORD ? low >> (3 * index) : high >> (3 * (index - KINDS_PER_WORD));
    }

    private static long[] units(int firstIndex) {
        long[] units = new long[2 * KINDS_PER_WORD];
        for (int digit = 0; digit < KINDS_PER_WORD; digit++) {
            units[firstIndex + digit] = 1L << (3 * digit);
        }
        return units;
    }

    private static int nonZeroDigits(long digits) {
        return Long.bitCount(present(digits));
    }

    private static long present(long digits) {
        return (digits | (digits >> 1) | (digits >> 2)) & ONE_OF_EACH;
    }
}
