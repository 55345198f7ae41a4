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
 * shape, tile and count, and it asks only those that are left. Some of the patterns are a {@code long}, with a bit for each.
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
        Measure.MELDED_SETS,
        Measure.SUITS,
        Measure.HONOURS
    };

    /** No measure here counts more than the seven honours. */
    private static final int COUNTS = 8;

    private final Pattern[] patterns;
    private final long[] withShape;
    private final long[] withKind;
    private final long[][] withCount;

    public Sieve(List<? extends Pattern> patterns) {
        Objects.checkIndex(patterns.size() - 1, Long.SIZE);
        this.patterns = patterns.toArray(Pattern[]::new);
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
    }

    private long allBut(Predicate<Need> isUnmet) {
        return IntStream.range(0, patterns.length)
                .filter(index -> patterns[index].needs().stream().noneMatch(isUnmet))
                .mapToLong(index -> 1L << index)
                .sum();
    }

    /** Writes how often the hand has each pattern into a table by their ordinals. */
    public void countIn(int[] times, Arrangement hand) {
        long left = withShape[hand.shape().ordinal()];
        for (long kinds = hand.kinds(); kinds != 0; kinds &= kinds - 1) {
            left &= withKind[Long.numberOfTrailingZeros(kinds)];
        }
        for (int measure = 0; measure < MEASURES.length; measure++) {
            left &= withCount[measure][MEASURES[measure].in(hand)];
        }
        for (; left != 0; left &= left - 1) {
            Pattern pattern = patterns[Long.numberOfTrailingZeros(left)];
            times[pattern.ordinal()] = pattern.times(hand);
        }
    }
}
