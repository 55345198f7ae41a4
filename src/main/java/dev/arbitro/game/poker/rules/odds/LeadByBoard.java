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
            case TWO_AND_THREE -> new OmahaLeads(ranks, measure);
        };
    }

    private static long withAllCards(int[][] hands, long board, LongToIntFunction measure) {
        long lead = Lead.NOBODY;
        for (int player = 0; player < hands.length; player++) {
            lead = Lead.best(lead, Lead.of(measure.applyAsInt(RankBag.withAll(board, hands[player])), player));
        }
        return lead;
    }
}
