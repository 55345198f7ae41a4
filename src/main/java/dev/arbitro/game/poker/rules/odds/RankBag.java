package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Rank;
import java.util.Arrays;
import java.util.List;

/**
 * Some ranks, with repeats, in one {@code long}: four 16-bit layers, holding the ranks present at least once, twice,
 * three and four times. Here a rank is a bit's index, from 0 for the two to 12 for the ace.
 */
final class RankBag {
    static final int RANKS = 13;
    static final long EMPTY = 0;

    private static final int LAYER_BITS = 16;
    private static final long FIRST_LAYER = 0xFFFF;
    private static final long IN_EVERY_LAYER = 0x0001_0001_0001_0001L;

    private RankBag() {}

    static int index(Rank rank) {
        return rank.value() - Rank.TWO.value();
    }

    static int[] indices(List<Card> cards) {
        int[] ranks = new int[cards.size()];
        Arrays.setAll(ranks, i -> index(cards.get(i).rank()));
        return ranks;
    }

    /** Sets the rank in the first layer that lacks it. */
    static long with(long bag, int rank) {
        return bag | ((bag << LAYER_BITS | FIRST_LAYER) & IN_EVERY_LAYER << rank);
    }

    /** Adds one of each rank in a set. */
    static long withEach(long bag, int ranks) {
        return bag | ((bag << LAYER_BITS | FIRST_LAYER) & IN_EVERY_LAYER * ranks);
    }

    static long withAll(long bag, int[] ranks) {
        long all = bag;
        for (int rank : ranks) {
            all = with(all, rank);
        }
        return all;
    }

    static int count(long bag, int rank) {
        return Long.bitCount(bag & IN_EVERY_LAYER << rank);
    }

    /** The set of ranks that the bag holds this many times or more. */
    static int atLeast(long bag, int times) {
        return (int) (bag >>> (LAYER_BITS * (times - 1)) & FIRST_LAYER);
    }
}
