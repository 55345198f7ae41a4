package dev.arbitro.game.poker.rules.odds;

import static dev.arbitro.game.poker.rules.odds.RankBag.RANKS;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import java.util.List;

/**
 * Numbers every rank pattern of up to five cards (K K 7 is one, whatever the suits), smaller patterns first, so that
 * facts about boards fit in small arrays. A pattern is its parent plus its top rank.
 */
final class Patterns {
    static final int EMPTY = 0;

    private static final int[] FIRST_OF_SIZE = {0, 1, 14, 105, 560, 2380, 8568};

    static final int COUNT = first(Hand.SIZE + 1);

    private static final short[] WITH = new short[first(Hand.SIZE) * RANKS];
    private static final short[] PARENT = new short[COUNT];
    private static final byte[] TOP = new byte[COUNT];
    private static final long[] BAG = new long[COUNT];

    static {
        short next = 1;
        for (short parent = EMPTY; parent < first(Hand.SIZE); parent++) {
            for (byte rank = TOP[parent]; rank < RANKS; rank++, next++) {
                WITH[parent * RANKS + rank] = next;
                PARENT[next] = parent;
                TOP[next] = rank;
                BAG[next] = RankBag.with(BAG[parent], rank);
            }
        }
        // A rank below the top leads to a pattern made above: add it to the parent, then put the top back.
        for (int pattern = EMPTY; pattern < first(Hand.SIZE); pattern++) {
            for (int rank = 0; rank < TOP[pattern]; rank++) {
                WITH[pattern * RANKS + rank] = (short) with(with(PARENT[pattern], rank), TOP[pattern]);
            }
        }
    }

    private Patterns() {}

    /** The first pattern of this many cards. */
    static int first(int size) {
        return FIRST_OF_SIZE[size];
    }

    static int of(List<Card> cards) {
        int pattern = EMPTY;
        for (int rank : RankBag.indices(cards)) {
            pattern = with(pattern, rank);
        }
        return pattern;
    }

    static int with(int pattern, int rank) {
        return WITH[pattern * RANKS + rank];
    }

    /** Both patterns together. It takes a step for each card of the second. */
    static int plus(int pattern, int other) {
        int sum = pattern;
        for (int rest = other; rest != EMPTY; rest = PARENT[rest]) {
            sum = with(sum, TOP[rest]);
        }
        return sum;
    }

    static int top(int pattern) {
        return TOP[pattern];
    }

    static int parent(int pattern) {
        return PARENT[pattern];
    }

    static long bag(int pattern) {
        return BAG[pattern];
    }
}
