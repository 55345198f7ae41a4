package dev.arbitro.game.mahjong.rules.shanten;

/**
 * How many of some tiles can be kept in a winning hand, for each budget of 0 to 4 sets and 0 or 1 pair.
 *
 * <p>The ten numbers are six-bit lanes of one {@code long}, lane {@code 2 * sets + pairs}, so each operation here
 * works on all ten at once.
 */
final class Coverage {
    private static final int WIDTH = 6;
    private static final int LANES = 10;
    private static final long ALL = (1L << (WIDTH * LANES)) - 1;
    private static final long ONES = ALL / 0b111111;
    private static final long TOP_BITS = ONES << (WIDTH - 1);
    private static final long WITHOUT_PAIR = ALL / 0b1_000001;

    private Coverage() {}

    /** What is left of a coverage when some sets and pairs are spent elsewhere, where they keep some more tiles. */
    static long spend(long coverage, int sets, int pairs, int kept) {
        long gained = coverage + kept * ONES;
        long paired = pairs == 0 ? gained : (gained & WITHOUT_PAIR) << WIDTH;
        return (paired << (2 * WIDTH * sets)) & ALL;
    }

    static long max(long a, long b) {
        // No number reaches a lane's top bit, so that bit survives the subtraction exactly where a >= b.
        long difference = (a | TOP_BITS) - b;
        long survivors = difference & TOP_BITS;
        return b + (difference & (survivors - (survivors >> (WIDTH - 1))));
    }

    /** The coverage of two suits together: each budget shared between them in the best way. */
    static long join(long a, long b) {
        long best = 0;
        for (int sets = 0; sets <= 4; sets++) {
            long pairInB = spend(b, sets, 0, lane(a, sets, 0));
            long pairInA = spend(b, sets, 1, lane(a, sets, 1));
            best = max(best, max(pairInA, pairInB));
        }
        return best;
    }

    /** The tiles kept by some sets and a pair. */
    static int kept(long coverage, int sets) {
        return lane(coverage, sets, 1);
    }

    private static int lane(long coverage, int sets, int pairs) {
        return (int) (coverage >> (WIDTH * (2 * sets + pairs))) & 0b111111;
    }
}
