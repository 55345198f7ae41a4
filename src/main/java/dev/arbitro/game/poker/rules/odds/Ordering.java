package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;

/** The strengths of some kinds of hand on one board, and their order, which is sorted only if it is asked for. */
final class Ordering {
    private final int[] strengths;
    private byte[] weakestFirst = {};

    /** There are at most 127 kinds. */
    Ordering(int[] strengths) {
        this.strengths = strengths;
    }

    int[] strengths() {
        return strengths;
    }

    /** The indices of the strengths. */
    byte[] weakestFirst() {
        if (weakestFirst.length < strengths.length) {
            long[] keys = new long[strengths.length];
            for (int kind = 0; kind < keys.length; kind++) {
                keys[kind] = (long) strengths[kind] << Byte.SIZE | kind;
            }
            Arrays.sort(keys);
            weakestFirst = new byte[keys.length];
            for (int place = 0; place < keys.length; place++) {
                weakestFirst[place] = (byte) keys[place];
            }
        }
        return weakestFirst;
    }
}
