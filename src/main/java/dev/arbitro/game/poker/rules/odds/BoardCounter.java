package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Suit;
import java.util.List;
import java.util.function.LongToIntFunction;

/**
 * Counts every remaining board without visiting them one by one.
 *
 * <p>Flushes apart, only ranks matter, and the 1.7 million boards of a heads-up hand fall into 6,175 rank patterns.
 * So first each pattern is judged once, as if there were no suits. Then the flushes are put right. A flush needs three
 * board cards of a suit, which only one suit can have, and it depends on those cards alone. So each suited set is judged
 * once, and takes over the boards whose plain winner it beats.
 */
final class BoardCounter {
    private static final int FEWEST_SUITED = 3;

    private final Deal deal;
    private final List<Card> stock;
    private final Strength strength;
    private final int known;
    private final Tally tally;

    // By the whole board's pattern:
    private final long[] plainLead = new long[Patterns.COUNT];
    private final int[] lowWinners = new int[Patterns.COUNT];
    private final int[] takenByFlush = new int[Patterns.COUNT];

    BoardCounter(Deal deal) {
        this.deal = deal;
        stock = deal.stock();
        strength = new Strength(deal.rules().evaluator());
        known = Patterns.of(deal.board());
        tally = new Tally(deal.players().size());
    }

    Odds count() {
        Draws draws = new Draws(stock, deal.cardsToCome());
        judgeRanks(draws);
        for (Suit suit : Suit.ALL) {
            countFlushes(suit);
        }
        for (int draw = 0; draw < draws.size(); draw++) {
            int board = Patterns.plus(draws.pattern(draw), known);
            int[] byLowWinners = tally.boardsWonBy(Lead.players(plainLead[board]));
            byLowWinners[lowWinners[board]] += draws.ways(draw) - takenByFlush[board];
        }
        return tally.odds();
    }

    private void judgeRanks(Draws draws) {
        Race high = race(deal.hands(), strength::plain);
        Race low = deal.rules().variant().hasLow() ? race(deal.hands(), Strength::low) : board -> Lead.NOBODY;
        for (int draw = 0; draw < draws.size(); draw++) {
            int board = Patterns.plus(draws.pattern(draw), known);
            plainLead[board] = high.lead(board);
            lowWinners[board] = Lead.players(low.lead(board));
        }
    }

    private void countFlushes(Suit suit) {
        List<Card> suitedBoard = only(suit, deal.board());
        int fewestToCome = Math.max(0, FEWEST_SUITED - suitedBoard.size());
        if (fewestToCome > deal.cardsToCome()) {
            return;
        }
        Race flush = race(deal.hands().stream().map(hand -> only(suit, hand)).toList(), strength::flush);
        int knownSuited = Patterns.of(suitedBoard);
        List<Card> offSuitStock =
                stock.stream().filter(card -> card.suit() != suit).toList();
        for (int suitedToCome = fewestToCome; suitedToCome <= deal.cardsToCome(); suitedToCome++) {
            Draws suited = new Draws(only(suit, stock), suitedToCome);
            Draws offSuit = new Draws(offSuitStock, deal.cardsToCome() - suitedToCome);
            for (int draw = 0; draw < suited.size(); draw++) {
                long lead = flush.lead(Patterns.plus(suited.pattern(draw), knownSuited));
                if (lead != Lead.NOBODY) {
                    takeOver(lead, Patterns.plus(suited.pattern(draw), known), offSuit);
                }
            }
        }
    }

    /** Gives a flush each completion of its board on which no plain hand beats it. */
    private void takeOver(long flush, int boardSoFar, Draws offSuit) {
        int[] byLowWinners = tally.boardsWonBy(Lead.players(flush));
        for (int draw = 0; draw < offSuit.size(); draw++) {
            int board = Patterns.plus(boardSoFar, offSuit.pattern(draw));
            if (flush > plainLead[board]) {
                takenByFlush[board] += offSuit.ways(draw);
                byLowWinners[lowWinners[board]] += offSuit.ways(draw);
            }
        }
    }

    private Race race(List<List<Card>> hands, LongToIntFunction measure) {
        return Race.of(deal.rules().variant().selection(), hands, measure);
    }

    private static List<Card> only(Suit suit, List<Card> cards) {
        return cards.stream().filter(card -> card.suit() == suit).toList();
    }
}
