package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;

/**
 * The wins that were counted by ranks alone, in the deals where one side has a flush. Where the opponent has a full house
 * or better, that win stands, and the one that {@link FlushWins} gives to the flush is what must go.
 */
final class ReplacedWins {
    /** A sweep spends about as long on one kind of hand as it takes to compare this many pairs of kinds. */
    private static final int PAIRS_PER_KIND = 4;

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
        won = 0;
        lost = 0;
        long[][] pairs = hasFewPairs ? pairsBySlots(own, opposing) : new long[0][];
        for (int draw = 0; draw < slots.length; draw++) {
            Ordering plain = boards.plainOn(draw, offSuitDraw);
            if (hasFewPairs) {
                comparePairs(plain.strengths(), slots[draw], pairs);
            } else {
                sweep(plain, slots[draw], own, opposing);
            }
        }
        return new HeadsUpWins(0, won, lost);
    }

    /** For each slot that has flushes, their pairs with the opponents of each slot. No suited draw changes these. */
    private long[][] pairsBySlots(KindCount[] own, KindCount[] opposing) {
        long[][] pairs = new long[own.length][0];
        for (int slot : flushes.slots) {
            if (own[slot].total() > 0) {
                pairs[slot] = new long[opposing.length];
                for (int other : opponents.slots) {
                    pairs[slot][other] = own[slot].pairsWith(opposing[other]);
                }
            }
        }
        return pairs;
    }

    private void comparePairs(int[] strengths, int[] slots, long[][] pairsBySlots) {
        int bound = aboveFlush;
        for (int kind : flushes.kinds) {
            long[] bySlot = pairsBySlots[slots[kind]];
            if (bySlot.length == 0) {
                continue;
            }
            int strength = strengths[kind];
            long beaten = 0;
            long beating = 0;
            for (int other : opponents.kinds) {
                long pairs = bySlot[slots[other]];
                int opposing = strengths[other];
                opposing &= Strength.maskIfWeaker(opposing, bound);
                beaten += pairs & Strength.maskIfWeaker(opposing, strength);
                beating += pairs & Strength.maskIfWeaker(strength, opposing);
            }
            won += beaten;
            lost += beating;
        }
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
