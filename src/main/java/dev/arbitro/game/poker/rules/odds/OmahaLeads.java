package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;
import java.util.function.LongToIntFunction;

/**
 * Who leads with exactly two own cards and three of the board. Only three-card patterns need rating: the lead on a larger
 * board is the best on any part of it. A pattern is judged when first asked for, because most deals can reach few of them.
 */
final class OmahaLeads implements LeadByBoard {
    private static final long NOT_JUDGED = -1;

    private final int[][] hands;
    private final LongToIntFunction measure;

    /** By pattern, up to four cards. A whole board is part of no other, so its lead is not kept. */
    private final long[] partLeads = new long[Patterns.first(5)];

    OmahaLeads(int[][] hands, LongToIntFunction measure) {
        this.hands = hands;
        this.measure = measure;
        Arrays.fill(partLeads, NOT_JUDGED);
    }

    @Override
    public long lead(int board) {
        if (board < Patterns.first(4)) {
            return withTwoCards(Patterns.bag(board));
        }
        long lead = Lead.NOBODY;
        int higher = Patterns.EMPTY;
        for (int rest = board; rest != Patterns.EMPTY; rest = Patterns.parent(rest)) {
            // The board without one card: those below it, and those above it.
            int part = Patterns.plus(Patterns.parent(rest), higher);
            higher = Patterns.with(higher, Patterns.top(rest));
            if (partLeads[part] == NOT_JUDGED) {
                partLeads[part] = lead(part);
            }
            lead = Lead.best(lead, partLeads[part]);
        }
        return lead;
    }

    private long withTwoCards(long board) {
        long lead = Lead.NOBODY;
        for (int player = 0; player < hands.length; player++) {
            int[] hand = hands[player];
            int best = Strength.NONE;
            for (int first = 1; first < hand.length; first++) {
                long four = RankBag.with(board, hand[first]);
                for (int second = 0; second < first; second++) {
                    best = Math.max(best, measure.applyAsInt(RankBag.with(four, hand[second])));
                }
            }
            lead = Lead.best(lead, Lead.of(best, player));
        }
        return lead;
    }
}
