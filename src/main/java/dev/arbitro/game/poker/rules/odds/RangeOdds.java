package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;
import java.util.OptionalDouble;

/**
 * The odds of ranges. Every deal of hands and board in which no card appears twice weighs the same.
 *
 * @param odds its boards are deals
 * @param margin present if the deals were sampled: the 95% half-width of the least certain equity
 */
public record RangeOdds(Odds odds, OptionalDouble margin) {
    /** Two ranges with no more pairs of hands than {@code AK vs QJ} take a few milliseconds. */
    private static final int MAX_QUICK_PAIRS = 256;

    /** The deal must be possible. It alone decides whether to count or to sample, and what the samples are. */
    public static RangeOdds of(RangeDeal deal) {
        if (deal.ranges().size() == 2) {
            return exact(HeadsUpCounter.count(deal));
        }
        if (RunoutCounter.canCount(deal)) {
            return exact(new RunoutCounter(deal).count());
        }
        return SingleDeals.of(deal)
                .map(deals -> exact(deals.count()))
                .orElseGet(() -> new DealSampler(deal, seedOf(deal)).sample());
    }

    /** Whether the odds take no longer than those of single hands do. Any others may take a second. */
    public static boolean isQuick(RangeDeal deal) {
        return deal.ranges().size() == 2
                && deal.ranges().get(0).size() * deal.ranges().get(1).size() <= MAX_QUICK_PAIRS;
    }

    public boolean isExact() {
        return margin.isEmpty();
    }

    private static RangeOdds exact(Odds odds) {
        return new RangeOdds(odds, OptionalDouble.empty());
    }

    /** Names and spelling play no part, so the same question always gets the same figures. */
    private static long seedOf(RangeDeal deal) {
        return Arrays.deepHashCode(deal.hands()) ^ CardSet.of(deal.stock());
    }
}
