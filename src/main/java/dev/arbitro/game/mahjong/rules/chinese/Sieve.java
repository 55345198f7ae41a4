package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.WinningShape;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds which of up to 64 patterns a hand has, without asking each. From their own needs it knows which can go with every
 * shape, tile, count and way to win; of those that are left, it asks only the needs that these do not settle.
 *
 * <p>Some of the patterns are a {@code long}, with a bit for each.
 */
public final class Sieve {
    private static final Measure[] MEASURES = {
        Measure.CHOWS,
        Measure.PUNGS,
        Measure.CONCEALED_PUNGS,
        Measure.KONGS,
        Measure.CONCEALED_KONGS,
        Measure.WIND_PUNGS,
        Measure.DRAGON_PUNGS,
        Measure.SEAT_PUNGS,
        Measure.ROUND_PUNGS,
        Measure.MELDED_SETS,
        Measure.SUITS,
        Measure.HONOURS
    };

    /** No measure here counts more than the seven honours. */
    private static final int COUNTS = 8;

    private final List<? extends Pattern> patterns;
    private final int[] rows;
    private final Need[][] unsettled;
    private final long[] withShape;
    private final long[] withKind;
    private final long[] withWays;
    private final long[][] withCount;

    public Sieve(List<? extends Pattern> patterns) {
        Objects.checkIndex(patterns.size() - 1, Long.SIZE);
        this.patterns = patterns;
        rows = patterns.stream().mapToInt(Pattern::ordinal).toArray();
        unsettled = patterns.stream()
                .map(pattern -> pattern.needs().stream()
                        .filter(need -> !isSettled(need))
                        .toArray(Need[]::new))
                .toArray(Need[][]::new);
        withShape = Stream.of(WinningShape.values())
                .mapToLong(shape -> allBut(need -> need instanceof Need.Shaped shaped && shaped.shape() != shape))
                .toArray();
        withKind = Tile.KINDS.stream()
                .mapToLong(kind -> allBut(need -> need instanceof Need.Only only && !kind.isIn(only.kinds())))
                .toArray();
        withCount = Stream.of(MEASURES)
                .map(measure -> IntStream.range(0, COUNTS)
                        .mapToLong(count -> allBut(need ->
                                need instanceof Need.Count some && some.measure() == measure && !some.allows(count)))
                        .toArray())
                .toArray(long[][]::new);
        withWays = byWays();
    }

    /** For every set of circumstances. Each is the set with one more, less the patterns that need that one. */
    private long[] byWays() {
        Circumstance[] all = Circumstance.values();
        long[] without = Stream.of(all)
                .mapToLong(way -> allBut(need -> isSettled(need) && need.equals(Need.wonBy(way))))
                .toArray();
        long[] byWays = new long[1 << all.length];
        byWays[byWays.length - 1] = -1;
        for (int ways = byWays.length - 2; ways >= 0; ways--) {
            int absent = Integer.numberOfTrailingZeros(~ways);
            byWays[ways] = byWays[ways | (1 << absent)] & without[absent];
        }
        return byWays;
    }

    /** The last copy may also be seen in the hand's own melds. */
    private static boolean isSettled(Need need) {
        return need instanceof Need.Shaped
                || need instanceof Need.Only
                || (need instanceof Need.WonBy won && won.circumstance() != Circumstance.LAST_COPY)
                || (need instanceof Need.Count count
                        && !count.repeats()
                        && List.of(MEASURES).contains(count.measure()));
    }

    private long allBut(Predicate<Need> isUnmet) {
        long some = 0;
        for (int index = 0; index < patterns.size(); index++) {
            boolean isMet = true;
            for (Need need : patterns.get(index).needs()) {
                isMet &= !isUnmet.test(need);
            }
            some |= isMet ? 1L << index : 0;
        }
        return some;
    }

    /** Writes how often the hand has each pattern into a table by their ordinals. */
    public void countIn(int[] times, Arrangement hand) {
        long left =
                withShape[hand.shape().ordinal()] & withWays[hand.situation().ways()];
        for (long kinds = hand.kinds(); kinds != 0; kinds &= kinds - 1) {
            left &= withKind[Long.numberOfTrailingZeros(kinds)];
        }
        for (int measure = 0; measure < MEASURES.length; measure++) {
            left &= withCount[measure][MEASURES[measure].in(hand)];
        }
        for (; left != 0; left &= left - 1) {
            int index = Long.numberOfTrailingZeros(left);
            Need[] needs = unsettled[index];
            int count = 1;
            for (int need = 0; need < needs.length && count > 0; need++) {
                count *= needs[need].times(hand);
            }
            times[rows[index]] = count;
        }
    }
}
