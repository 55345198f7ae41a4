package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;

/**
 * The wins that were counted by ranks alone, in the deals where one side has a flush. Where the opponent has a full house
 * or better, that win stands, and the one that {@link FlushWins} gives to the flush is what must go.
 */
final class ReplacedWins {
    /** A sweep spends about as long on one kind of hand as it takes to compare this many pairs of kinds. */
    private static final int PAIRS_PER_KIND = 4;

    /** One player's hands that are left, by slot. One that is as strong as the bound counts as the weakest. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Side(KindCounts hands, KindCount[] left, int bound) {

        /** For each slot that has hands, their pairs with those of each other slot. No suited draw changes these. */
        long[][] pairsWith(Side other) {
            long[][] pairs = new long[left.length][0];
            for (int slot : hands.slots) {
                if (left[slot].total() > 0) {
                    pairs[slot] = new long[other.left.length];
                    for (int otherSlot : other.hands.slots) {
                        pairs[slot][otherSlot] = left[slot].pairsWith(other.left[otherSlot]);
                    }
                }
            }
            return pairs;
        }
    }

    private final FlushBoards boards;
    private final KindCounts flushes;
    private final KindCounts opponents;
    private final int aboveFlush;
    private final boolean hasFewPairs;

    /** For each suited draw and kind, the slot of the cards that the draw takes. */
    private final int[][] slots;

    private long won;
    private long lost;

    ReplacedWins(FlushBoards boards, long[] flushes, long[] opponents) {
        this.boards = boards;
        this.flushes = new KindCounts(boards, flushes, KindCount.Side.FLUSHES);
        this.opponents = new KindCounts(boards, opponents, KindCount.Side.OPPONENTS);
        aboveFlush = boards.strength.aboveFlush();
        hasFewPairs = this.flushes.kinds.length * this.opponents.kinds.length <= PAIRS_PER_KIND * boards.plain.kinds();
        slots = new int[boards.suitedDraws.length][boards.plain.kinds()];
        for (int draw = 0; draw < slots.length; draw++) {
            for (int kind = 0; kind < slots[draw].length; kind++) {
                slots[draw][kind] = KindCounts.slotOf(kind, boards.suitedDraws[draw], boards.plain);
            }
        }
    }

    /** A pair of hands has the ways that the opponent leaves, less those that the flush takes. */
    HeadsUpWins count() {
        HeadsUpWins wins = HeadsUpWins.NONE;
        KindCount[] eachFlushOnce = flushes.left(held -> 1);
        KindCount[] eachOpponentOnce = opponents.left(held -> 1);
        for (int draw = 0; draw < boards.ways.length; draw++) {
            int[] ways = boards.ways[draw];
            KindCount[] waysLeft = opponents.left(held -> ways[held]);
            KindCount[] waysTaken = flushes.left(held -> ways[Patterns.EMPTY] - ways[held]);
            wins = wins.plus(withEachSuitedDraw(draw, eachFlushOnce, waysLeft));
            if (Arrays.stream(waysTaken).anyMatch(count -> count.total() > 0)) {
                wins = wins.minus(withEachSuitedDraw(draw, waysTaken, eachOpponentOnce));
            }
        }
        return wins;
    }

    private HeadsUpWins withEachSuitedDraw(int offSuitDraw, KindCount[] own, KindCount[] opposing) {
        if (!hasFewPairs) {
            won = 0;
            lost = 0;
            for (int draw = 0; draw < slots.length; draw++) {
                sweep(boards.plainOn(draw, offSuitDraw), slots[draw], own, opposing);
            }
            return new HeadsUpWins(0, won, lost);
        }
        Side ours = new Side(flushes, own, Integer.MAX_VALUE);
        Side theirs = new Side(opponents, opposing, aboveFlush);
        // The side with more kinds goes in the inner loop.
        return flushes.kinds.length <= opponents.kinds.length
                ? comparePairs(offSuitDraw, ours, theirs)
                : comparePairs(offSuitDraw, theirs, ours).swapped();
    }

    private HeadsUpWins comparePairs(int offSuitDraw, Side one, Side other) {
        long[][] pairsBySlots = one.pairsWith(other);
        int[] otherKinds = other.hands.kinds;
        int otherBound = other.bound;
        long beaten = 0;
        long beating = 0;
        for (int draw = 0; draw < slots.length; draw++) {
            int[] strengths = boards.plainOn(draw, offSuitDraw).strengths();
            int[] slotOf = slots[draw];
            for (int kind : one.hands.kinds) {
                long[] bySlot = pairsBySlots[slotOf[kind]];
                if (bySlot.length == 0) {
                    continue;
                }
                int strength = below(one.bound, strengths[kind]);
                for (int otherKind : otherKinds) {
                    long pairs = bySlot[slotOf[otherKind]];
                    int opposing = below(otherBound, strengths[otherKind]);
                    beaten += pairs & Strength.maskIfWeaker(opposing, strength);
                    beating += pairs & Strength.maskIfWeaker(strength, opposing);
                }
            }
        }
        return new HeadsUpWins(0, beaten, beating);
    }

    private static int below(int bound, int strength) {
        return strength & Strength.maskIfWeaker(strength, bound);
    }

    /** Goes through the kinds from the weakest up. Each beats the other side's that came before those of its strength. */
    private void sweep(Ordering plain, int[] slots, KindCount[] own, KindCount[] opposing) {
        byte[] order = plain.weakestFirst();
        int[] strengths = plain.strengths();
        RunningCount weakerFlushes = new RunningCount();
        RunningCount weakerOpponents = new RunningCount();
        int added = 0;
        for (int kind : order) {
            int strength = strengths[kind];
            for (; strengths[order[added]] < strength; added++) {
                int slot = slots[order[added]];
                weakerFlushes.add(own[slot]);
                weakerOpponents.add(opposing[slot]);
            }
            long beatenFlushes = weakerFlushes.pairsWith(opposing[slots[kind]]);
            if (strength < aboveFlush) {
                won += weakerOpponents.pairsWith(own[slots[kind]]);
                lost += beatenFlushes;
            } else {
                won += beatenFlushes;
            }
        }
    }
}
