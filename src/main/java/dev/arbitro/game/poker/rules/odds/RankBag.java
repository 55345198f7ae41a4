package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Wilds;
import java.util.Arrays;
import java.util.List;

/**
 * Some ranks, with repeats, in one {@code long}: four 16-bit layers, holding the ranks present at least once, twice,
 * three and four times. Here a rank is a bit's index, from 0 for the two to 12 for the ace. The spare bits of the first layer count
 * the wilds, and those of the second the bugs.
 */
final class RankBag {
    static final int RANKS = 13;
    static final long EMPTY = 0;

    private static final int LAYER_BITS = 16;
    private static final long FIRST_LAYER = (1 << RANKS) - 1;
    private static final int MAX_WILDS = 7;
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

    static long of(List<Card> cards, Wilds rules) {
        long bag = EMPTY;
        for (Card card : cards) {
            if (rules.isWild(card)) {
                bag += rules.isBug(card) ? ofWilds(0, 1) : ofWilds(1, 0);
            } else {
                bag = with(bag, index(card.rank()));
            }
        }
        return bag;
    }

    /** Such a bag is joined to another by adding the two. */
    static long ofWilds(int wilds, int bugs) {
        return ((long) bugs << LAYER_BITS | wilds) << RANKS;
    }

    static int wilds(long bag) {
        return (int) (bag >> RANKS) & MAX_WILDS;
    }

    static int bugs(long bag) {
        return wilds(bag >> LAYER_BITS);
    }

    static long withoutWilds(long bag) {
        return bag & IN_EVERY_LAYER * FIRST_LAYER;
    }

    /** Sets the rank in the first layer that lacks it. */
    static long with(long bag, int rank) {
        return bag | ((bag << LAYER_BITS | FIRST_LAYER) & IN_EVERY_LAYER << rank);
    }

    /** Adds one of each rank in a set. */
    static long withEach(long bag, int ranks) {
        return bag | ((bag << LAYER_BITS | FIRST_LAYER) & IN_EVERY_LAYER * ranks);
    }

    /** Adds a bag that has no rank more than twice. */
    static long plus(long bag, long hand) {
        return withEach(withEach(bag, atLeast(hand, 1)), atLeast(hand, 2)) + hand - withoutWilds(hand);
    }

    static int count(long bag, int rank) {
        return Long.bitCount(bag & IN_EVERY_LAYER << rank);
    }

    /** The set of ranks that the bag holds this many times or more. */
    static int atLeast(long bag, int times) {
        return (int) (bag >>> (LAYER_BITS * (times - 1)) & FIRST_LAYER);
    }
}
