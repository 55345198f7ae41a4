package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** One side's hands, counted by kind. A kind has a slot for each set of its two cards in the suit: the high one, the low one, both or neither. */
final class KindCounts {
    private static final int SLOTS = 4;

    /** The kinds that it has hands of. */
    final int[] kinds;

    /** Every slot of those kinds. */
    final int[] slots;

    private final KindCount[] none;

    /** By slot, the hands that hold just those cards in the suit, and the pattern of their other cards. */
    private final KindCount[] holding;

    private final int[] offSuit;

    KindCounts(FlushBoards boards, long[] hands, KindCount.Side side) {
        long[][] byKind = boards.plain.byKind(hands);
        kinds = IntStream.range(0, byKind.length)
                .filter(kind -> byKind[kind].length > 0)
                .toArray();
        slots = Arrays.stream(kinds)
                .flatMap(kind -> IntStream.range(SLOTS * kind, SLOTS * (kind + 1)))
                .toArray();
        none = new KindCount[SLOTS * byKind.length];
        Arrays.setAll(
                none, slot -> KindCount.none(boards.plain.highRank(slot / SLOTS), boards.plain.lowRank(slot / SLOTS)));
        holding = none.clone();
        offSuit = new int[none.length];
        for (int kind : kinds) {
            for (long hand : byKind[kind]) {
                int slot = slotOf(kind, boards.suited(hand), boards.plain);
                holding[slot] = holding[slot].with(hand, side);
                offSuit[slot] = boards.offSuit(hand);
            }
        }
    }

    /** The slot of those of a kind's ranks that are among these. */
    static int slotOf(int kind, int suited, PlainStrengths plain) {
        return SLOTS * kind + 2 * (suited >> plain.highRank(kind) & 1) + (suited >> plain.lowRank(kind) & 1);
    }

    /**
     * By slot, the hands that are left if the board takes those cards.
     *
     * @param weight of a hand, by the pattern of its cards off the suit
     */
    KindCount[] left(IntUnaryOperator weight) {
        KindCount[] left = none.clone();
        for (int kind : kinds) {
            int first = SLOTS * kind;
            for (int held = 0; held < SLOTS; held++) {
                int each = holding[first + held].total() == 0 ? 0 : weight.applyAsInt(offSuit[first + held]);
                for (int taken = 0; each != 0 && taken < SLOTS; taken++) {
                    if ((held & taken) == 0) {
                        left[first + taken] = left[first + taken].plus(holding[first + held], each);
                    }
                }
            }
        }
        return left;
    }
}
