package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The strength, flushes apart, of each pair of ranks that some ranges hold, on each pattern of a whole board. */
final class PlainStrengths {
    private final Strength strength;

    /** The patterns of the hands, in order. A hand's kind is its index here. */
    private final int[] kinds;

    private final int[] highRanks;
    private final int[] lowRanks;
    private final @Nullable Ordering[] byBoard = new Ordering[Patterns.COUNT];

    PlainStrengths(Strength strength, long[][] hands) {
        this.strength = strength;
        kinds = Arrays.stream(hands)
                .flatMapToLong(Arrays::stream)
                .mapToInt(CardSet::pattern)
                .distinct()
                .sorted()
                .toArray();
        highRanks = Arrays.stream(kinds).map(Patterns::top).toArray();
        lowRanks = Arrays.stream(kinds)
                .map(pattern -> Patterns.top(Patterns.parent(pattern)))
                .toArray();
    }

    int kinds() {
        return kinds.length;
    }

    int patternOf(int kind) {
        return kinds[kind];
    }

    int highRank(int kind) {
        return highRanks[kind];
    }

    int lowRank(int kind) {
        return lowRanks[kind];
    }

    long[][] byKind(long[] hands) {
        long[][] byKind = new long[kinds.length][0];
        for (long hand : hands) {
            int kind = Arrays.binarySearch(kinds, CardSet.pattern(hand));
            byKind[kind] = Arrays.copyOf(byKind[kind], byKind[kind].length + 1);
            byKind[kind][byKind[kind].length - 1] = hand;
        }
        return byKind;
    }

    Ordering on(int board) {
        Ordering known = byBoard[board];
        return known != null ? known : rate(board);
    }

    private Ordering rate(int board) {
        long bag = Patterns.bag(board);
        int[] strengths = new int[kinds.length];
        for (int kind = 0; kind < strengths.length; kind++) {
            strengths[kind] = strength.plain(RankBag.with(RankBag.with(bag, highRanks[kind]), lowRanks[kind]));
        }
        Ordering rated = new Ordering(strengths);
        byBoard[board] = rated;
        return rated;
    }
}
