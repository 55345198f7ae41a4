package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.PokerRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Who leads on each board pattern, by one measure: plain strength, the flush in one suit, or the low. */
@FunctionalInterface
interface LeadByBoard {

    long NOT_JUDGED = -1;

    /** The {@link Lead} on the pattern of a board's plain cards. */
    long lead(int board);

    /** For boards that have these wilds besides, as a {@link RankBag}. */
    static LeadByBoard of(PokerRules rules, List<List<Card>> hands, long boardWilds, LongUnaryOperator measure) {
        return switch (rules.variant().selection()) {
            case ANY_FIVE -> {
                long[] held = hands.stream()
                        .mapToLong(hand -> RankBag.of(hand, rules.wilds()) + boardWilds)
                        .toArray();
                yield board -> withAllCards(held, Patterns.bag(board), measure);
            }
            case TWO_AND_THREE -> {
                List<LeadByBoard> byWildsUsed = new ArrayList<>();
                for (int full = 0; full <= RankBag.wilds(boardWilds); full++) {
                    for (int bugs = 0;
                            bugs <= Math.min(RankBag.bugs(boardWilds), OmahaLeads.FROM_BOARD - full);
                            bugs++) {
                        byWildsUsed.add(new OmahaLeads(hands, rules.wilds(), RankBag.ofWilds(full, bugs), measure));
                    }
                }
                yield byWildsUsed.stream()
                        .reduce((one, other) -> board -> Lead.best(one.lead(board), other.lead(board)))
                        .orElseThrow();
            }
        };
    }

    /** The same, judging each pattern of up to so many cards only once. */
    default LeadByBoard remembered(int cards) {
        long[] leads = new long[Patterns.first(cards + 1)];
        Arrays.fill(leads, NOT_JUDGED);
        return board -> {
            if (leads[board] == NOT_JUDGED) {
                leads[board] = lead(board);
            }
            return leads[board];
        };
    }

    private static long withAllCards(long[] hands, long board, LongUnaryOperator measure) {
        long lead = Lead.NOBODY;
        for (int player = 0; player < hands.length; player++) {
            lead = Lead.best(lead, Lead.of(measure.applyAsLong(RankBag.plus(board, hands[player])), player));
        }
        return lead;
    }
}
