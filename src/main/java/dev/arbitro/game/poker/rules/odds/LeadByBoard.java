package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Selection;
import java.util.List;
import java.util.function.LongToIntFunction;

/** Who leads on each board pattern, by one measure: plain strength, the flush in one suit, or the low. */
@FunctionalInterface
interface LeadByBoard {
    /** The {@link Lead} on a pattern of three to five board cards. */
    long lead(int board);

    static LeadByBoard of(Selection selection, List<List<Card>> hands, LongToIntFunction measure) {
        int[][] ranks = hands.stream().map(RankBag::indices).toArray(int[][]::new);
        return switch (selection) {
            case ANY_FIVE -> board -> withAllCards(ranks, Patterns.bag(board), measure);
            case TWO_AND_THREE -> twoAndThree(ranks, measure);
        };
    }

    private static long withAllCards(int[][] hands, long board, LongToIntFunction measure) {
        long lead = Lead.NOBODY;
        for (int player = 0; player < hands.length; player++) {
            lead = Lead.best(lead, Lead.of(measure.applyAsInt(RankBag.withAll(board, hands[player])), player));
        }
        return lead;
    }

    /** Only the 455 three-card patterns need rating: the lead on a larger board is the best on any part of it. */
    private static LeadByBoard twoAndThree(int[][] hands, LongToIntFunction measure) {
        long[] leads = new long[Patterns.COUNT];
        for (int three = Patterns.first(3); three < Patterns.first(4); three++) {
            leads[three] = withTwoCards(hands, Patterns.bag(three), measure);
        }
        for (int part = Patterns.first(3); part < Patterns.first(5); part++) {
            if (leads[part] != Lead.NOBODY) {
                for (int rank = 0; rank < RankBag.RANKS; rank++) {
                    int board = Patterns.with(part, rank);
                    leads[board] = Lead.best(leads[board], leads[part]);
                }
            }
        }
        return board -> leads[board];
    }

    private static long withTwoCards(int[][] hands, long board, LongToIntFunction measure) {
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
