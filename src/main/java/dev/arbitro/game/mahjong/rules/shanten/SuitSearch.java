package dev.arbitro.game.mahjong.rules.shanten;

import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;

/**
 * Works out one suit's {@link Coverage} by trying every way to lay sets and a pair over it, from the 9 down.
 *
 * <p>It builds winning hands instead of counting partial sets, so it never asks for a fifth copy of a tile.
 */
final class SuitSearch {
    /** Three equal runs are also three triplets, so no more than two need begin at one rank. */
    private static final int MAX_RUNS = 2;

    private static final long IMPOSSIBLE = -1;

    private SuitSearch() {}

    /** Both arguments are patterns of {@link TileCounts}. Melded copies are not there to be drawn. */
    static long coverage(Suit suit, int concealed, int melded) {
        // Indexed by the runs that began one rank lower, then two ranks lower: both reach into this rank.
        long[][] above = new long[MAX_RUNS + 1][MAX_RUNS + 1];
        long[][] here = new long[MAX_RUNS + 1][MAX_RUNS + 1];
        for (int rank = suit.ranks(); rank >= 1; rank--) {
            int held = TileCounts.copies(concealed, rank);
            int available = Tile.COPIES - TileCounts.copies(melded, rank);
            int maxNewRuns = Tile.of(suit, rank).startsRun() ? MAX_RUNS : 0;
            for (int recent = 0; recent <= MAX_RUNS; recent++) {
                for (int ending = 0; ending <= MAX_RUNS; ending++) {
                    long best = IMPOSSIBLE;
                    for (int runs = 0; runs <= maxNewRuns; runs++) {
                        best = better(best, place(above[runs][recent], runs, runs + recent + ending, held, available));
                    }
                    here[recent][ending] = best;
                }
            }
            long[][] spare = above;
            above = here;
            here = spare;
        }
        return above[0][0];
    }

    /** The best of adding nothing, a pair or a triplet at a rank where runs already take some copies. */
    private static long place(long above, int newRuns, int inRuns, int held, int available) {
        if (above == IMPOSSIBLE || inRuns > available) {
            return IMPOSSIBLE;
        }
        long best = Coverage.spend(above, newRuns, 0, Math.min(held, inRuns));
        if (inRuns + 2 <= available) {
            best = Coverage.max(best, Coverage.spend(above, newRuns, 1, Math.min(held, inRuns + 2)));
        }
        if (inRuns + 3 <= available) {
            best = Coverage.max(best, Coverage.spend(above, newRuns + 1, 0, Math.min(held, inRuns + 3)));
        }
        return best;
    }

    private static long better(long a, long b) {
        return a == IMPOSSIBLE ? b : b == IMPOSSIBLE ? a : Coverage.max(a, b);
    }
}
