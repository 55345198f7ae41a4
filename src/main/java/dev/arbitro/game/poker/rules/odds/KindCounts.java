package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** One side's hands, counted by kind, as each suited draw leaves them. */
final class KindCounts {
    // A kind has a count for each set of its two cards in the suit: the high one, the low one, both or neither.
    private static final int HIGH = 2;
    private static final int LOW = 1;
    private static final int SETS = 4;

    /** The kinds that it has hands of. */
    final int[] kinds;

    /** By the cards that the hands hold in the suit, with the pattern of their other cards. */
    private final KindCount[] holding;

    private final int[] offSuit;

    /** By the cards that the board has taken, with the weights last given. */
    private final KindCount[] leftBy;

    private final int[] highRanks;
    private final int[] lowRanks;

    KindCounts(FlushBoards boards, long[] hands, KindCount.Side side) {
        long[][] byKind = boards.plain.byKind(hands);
        kinds = IntStream.range(0, byKind.length).filter(kind -> byKind[kind].length > 0).toArray();
        holding = new KindCount[SETS * byKind.length];
        offSuit = new int[holding.length];
        highRanks = new int[byKind.length];
        lowRanks = new int[byKind.length];
        for (int kind = 0; kind < byKind.length; kind++) {
            KindCount none = KindCount.none(kind, boards.plain);
            highRanks[kind] = none.highRank();
            lowRanks[kind] = none.lowRank();
            Arrays.fill(holding, SETS * kind, SETS * (kind + 1), none);
            for (long hand : byKind[kind]) {
                int index = indexOf(kind, boards.suited(hand));
                holding[index] = holding[index].with(hand, side);
                offSuit[index] = boards.offSuit(hand);
            }
        }
        leftBy = holding.clone();
    }

    /** Weighs each hand by the pattern of its cards off the suit. Returns whether any has some weight. */
    boolean weigh(IntUnaryOperator weight) {
        boolean hasWeight = false;
        for (int kind : kinds) {
            for (int taken = 0; taken < SETS; taken++) {
                KindCount left = new KindCount(kind, highRanks[kind], lowRanks[kind], 0, 0, 0);
                for (int held = 0; held < SETS; held++) {
                    int index = SETS * kind + held;
                    if ((held & taken) == 0) {
                        left = left.plus(holding[index], weight.applyAsInt(offSuit[index]));
                    }
                }
                leftBy[SETS * kind + taken] = left;
                hasWeight |= left.total() > 0;
            }
        }
        return hasWeight;
    }

    /** The hands of a kind that hold none of these ranks in the suit. */
    KindCount without(int kind, int suited) {
        return leftBy[indexOf(kind, suited)];
    }

    private int indexOf(int kind, int suited) {
        return SETS * kind + (suited >> highRanks[kind] & 1) * HIGH + (suited >> lowRanks[kind] & 1) * LOW;
    }
}
