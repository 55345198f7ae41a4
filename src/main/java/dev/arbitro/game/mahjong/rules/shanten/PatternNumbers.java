package dev.arbitro.game.mahjong.rules.shanten;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;

/**
 * Numbers the patterns of a suit that have at most fourteen tiles, without a gap, by two small tables.
 *
 * <p>The low four ranks are numbered in order of size, so those that fit beside any high five ranks are the first so
 * many, and each value of the high ranks owns a block of that length.
 */
final class PatternNumbers {
    private static final int LOW_RANKS = 4;
    private static final int LOW_BITS = 3 * LOW_RANKS;
    private static final int[] LOW_NUMBER = new int[1 << LOW_BITS];
    private static final int[] HIGH_OFFSET = new int[1 << (3 * (9 - LOW_RANKS))];
    private static final int PATTERNS = numberPatterns();

    private PatternNumbers() {}

    static int countFor(Suit suit) {
        return suit.makesRuns() ? PATTERNS : of(1 << (3 * suit.ranks()));
    }

    static int of(int pattern) {
        return HIGH_OFFSET[pattern >> LOW_BITS] + LOW_NUMBER[pattern & (LOW_NUMBER.length - 1)];
    }

    private static int numberPatterns() {
        int[] lowsUpToSize = new int[Hand.FULL + 1];
        int lows = 0;
        for (int size = 0; size <= Hand.FULL; size++) {
            for (int low = 0; low < LOW_NUMBER.length; low = next(low)) {
                if (TileCounts.size(low) == size) {
                    LOW_NUMBER[low] = lows++;
                }
            }
            lowsUpToSize[size] = lows;
        }
        int patterns = 0;
        for (int high = 0; high < HIGH_OFFSET.length; high = next(high)) {
            HIGH_OFFSET[high] = patterns;
            int room = Hand.FULL - TileCounts.size(high);
            patterns += room < 0 ? 0 : lowsUpToSize[room];
        }
        return patterns;
    }

    /** Counts upward in octal digits that stop at four. */
    private static int next(int pattern) {
        return (pattern & 7) < Tile.COPIES ? pattern + 1 : next(pattern >> 3) << 3;
    }
}
