package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Range;
import java.util.Arrays;
import java.util.OptionalDouble;

/**
 * The odds of ranges. Every deal of hands and board in which no card appears twice weighs the same.
 *
 * @param odds its boards are deals
 * @param margin present if the deals were sampled: the 95% half-width of the least certain equity
 */
public record RangeOdds(Odds odds, OptionalDouble margin) {
    // Two ranges with no more hands between them take some tens of milliseconds.
    private static final int MAX_QUICK_HANDS = 32;
    private static final int MAX_QUICK_HANDS_WITH_BOARD = 300;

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
                .orElseGet(() -> estimated(new DealSampler(deal, seedOf(deal)).sample()));
    }

    static RangeOdds estimated(WeightedSample sample) {
        return new RangeOdds(sample.odds(), OptionalDouble.of(sample.margin()));
    }

    /** Whether the odds take about as long as those of single hands. Any others may take seconds. */
    public static boolean isQuick(RangeDeal deal) {
        return deal.ranges().size() == 2
                && deal.ranges().stream().mapToInt(Range::size).sum()
                        <= (deal.board().isEmpty() ? MAX_QUICK_HANDS : MAX_QUICK_HANDS_WITH_BOARD);
    }

    /** Whether nobody has more equity, by more than the margins of both. */
    public boolean mayBeFavourite(Chance chance) {
        return isExact()
                ? odds.isFavourite(chance)
                : odds.chances().stream()
                        .allMatch(other -> odds.equity(other) - odds.equity(chance) <= 2 * margin.orElseThrow());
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
