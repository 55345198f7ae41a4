package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Suit;

/** Finds the {@link Lead} on single boards of one deal that have the same wilds. A board is the {@link CardSet} of its other cards. */
final class BoardJudge {

    private final LeadByBoard plain;
    private final LeadByBoard low;
    private final LeadByBoard[] flushBySuit;

    BoardJudge(Deal deal, long boardWilds) {
        int plainCards = Hand.SIZE - RankBag.wilds(boardWilds) - RankBag.bugs(boardWilds);
        plain = deal.plainLeads(boardWilds).remembered(plainCards);
        low = deal.lowLeads(boardWilds).remembered(plainCards);
        flushBySuit = Suit.ALL.stream()
                .map(suit -> deal.flushLeads(suit, boardWilds).remembered(plainCards))
                .toArray(LeadByBoard[]::new);
    }

    /** With wilds on the board, flushes of several suits may meet. */
    long high(long board) {
        long lead = plain.lead(CardSet.pattern(board));
        for (int suit = 0; suit < CardSet.SUITS; suit++) {
            lead = Lead.best(lead, flushBySuit[suit].lead(CardSet.pattern(board & CardSet.wholeSuit(suit))));
        }
        return lead;
    }

    long low(long board) {
        return low.lead(CardSet.pattern(board));
    }
}
