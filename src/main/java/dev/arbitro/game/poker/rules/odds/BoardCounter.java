package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Suit;
import java.util.List;
import java.util.function.LongToIntFunction;

/**
 * Counts every remaining board without visiting them one by one.
 *
 * <p>Flushes apart, only ranks matter, and the 1.7 million boards of a heads-up hand fall into 6,175 rank patterns.
 * So first each pattern is judged once, as if there were no suits. Then the counts are corrected for flushes. A flush needs three
 * board cards of a suit, which only one suit can have, and it depends on those cards alone. So each suited set is judged
 * once, and takes over the boards whose plain winner it beats.
 */
final class BoardCounter {
    private static final int MIN_SUITED = 3;

    private final Deal deal;
    private final List<Card> remainingCards;
    private final Strength strength;
    private final int known;
    private final WinCounts winCounts;

    // By the whole board's pattern:
    private final long[] plainLead = new long[Patterns.COUNT];
    private final int[] lowWinners = new int[Patterns.COUNT];
    private final int[] takenByFlush = new int[Patterns.COUNT];

    BoardCounter(Deal deal) {
        this.deal = deal;
        remainingCards = deal.remainingCards();
        strength = new Strength(deal.rules().evaluator());
        known = Patterns.of(deal.board());
        winCounts = new WinCounts(deal.players().size());
    }

    // Each long loop has a small method of its own, which the JIT compiles soon and only once.
    Odds count() {
        Draws draws = new Draws(remainingCards, deal.cardsToCome());
        judgeRanks(
                draws,
                leadByBoard(deal.hands(), strength::plain),
                deal.rules().variant().hasLow() ? leadByBoard(deal.hands(), Strength::low) : board -> Lead.NOBODY);
        for (Suit suit : Suit.ALL) {
            countFlushes(suit);
        }
        countPlainWins(draws);
        return winCounts.odds();
    }

    private void judgeRanks(Draws draws, LeadByBoard high, LeadByBoard low) {
        for (int draw = 0; draw < draws.size(); draw++) {
            int board = Patterns.plus(draws.pattern(draw), known);
            plainLead[board] = high.lead(board);
            lowWinners[board] = Lead.players(low.lead(board));
        }
    }

    private void countFlushes(Suit suit) {
        List<Card> suitedBoard = suit.cardsAmong(deal.board());
        int minToCome = Math.max(0, MIN_SUITED - suitedBoard.size());
        if (minToCome > deal.cardsToCome()) {
            return;
        }
        LeadByBoard flush =
                leadByBoard(deal.hands().stream().map(suit::cardsAmong).toList(), strength::flush);
        List<Card> suitedCards = suit.cardsAmong(remainingCards);
        List<Card> offSuitCards =
                remainingCards.stream().filter(card -> card.suit() != suit).toList();
        for (int suitedToCome = minToCome; suitedToCome <= deal.cardsToCome(); suitedToCome++) {
            judgeFlushes(
                    flush,
                    Patterns.of(suitedBoard),
                    new Draws(suitedCards, suitedToCome),
                    new Draws(offSuitCards, deal.cardsToCome() - suitedToCome));
        }
    }

    private void judgeFlushes(LeadByBoard flush, int knownSuited, Draws suited, Draws offSuit) {
        for (int draw = 0; draw < suited.size(); draw++) {
            long lead = flush.lead(Patterns.plus(suited.pattern(draw), knownSuited));
            if (lead != Lead.NOBODY) {
                takeOver(lead, Patterns.plus(suited.pattern(draw), known), offSuit);
            }
        }
    }

    /** Gives a flush each completion of its board on which no plain hand beats it. */
    private void takeOver(long flush, int boardSoFar, Draws offSuit) {
        int[] byLowWinners = winCounts.boardsWonBy(Lead.players(flush));
        for (int draw = 0; draw < offSuit.size(); draw++) {
            int board = Patterns.plus(boardSoFar, offSuit.pattern(draw));
            if (flush > plainLead[board]) {
                takenByFlush[board] += offSuit.ways(draw);
                byLowWinners[lowWinners[board]] += offSuit.ways(draw);
            }
        }
    }

    /** The boards that no flush took go to their plain winners. */
    private void countPlainWins(Draws draws) {
        for (int draw = 0; draw < draws.size(); draw++) {
            int board = Patterns.plus(draws.pattern(draw), known);
            int[] byLowWinners = winCounts.boardsWonBy(Lead.players(plainLead[board]));
            byLowWinners[lowWinners[board]] += draws.ways(draw) - takenByFlush[board];
        }
    }

    private LeadByBoard leadByBoard(List<List<Card>> hands, LongToIntFunction measure) {
        return LeadByBoard.of(deal.rules().variant().selection(), hands, measure);
    }
}
