package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Suit;
import java.util.List;

/**
 * Counts every remaining board without visiting them one by one.
 *
 * <p>Flushes apart, only ranks matter, and the 1.7 million boards of a heads-up hand fall into 6,175 rank patterns.
 * So first each pattern is judged once, as if there were no suits. Then the counts are corrected for flushes. A flush needs three
 * board cards of a suit, which only one suit can have, and it depends on those cards alone. So each suited set is judged
 * once, and takes over the boards whose plain winner it beats.
 *
 * <p>A board with wilds has at most four other cards. Those are visited one by one, but once for all the wilds that may lie beside them.
 */
final class BoardCounter {
    private static final int MIN_SUITED = 3;

    private final Deal deal;
    private final List<Card> remainingCards;
    private final Stock stock;
    private final int known;
    private final WinCounts winCounts;

    // By the whole board's pattern:
    private final long[] plainLead = new long[Patterns.COUNT];
    private final int[] lowWinners = new int[Patterns.COUNT];
    private final int[] takenByFlush = new int[Patterns.COUNT];

    BoardCounter(Deal deal) {
        this.deal = deal;
        stock = Stock.of(deal.remainingCards(), deal.rules().wilds());
        remainingCards = stock.plain();
        known = Patterns.of(deal.plainBoard());
        winCounts = new WinCounts(deal.players().size());
    }

    Odds count() {
        for (Stock.WildDraw toCome : stock.wildDraws(deal.cardsToCome())) {
            long wilds = deal.boardWilds() + toCome.bag();
            if (wilds == RankBag.EMPTY) {
                countPlainBoards();
            } else {
                countWildBoards(new BoardJudge(deal, wilds), toCome);
            }
        }
        return winCounts.odds();
    }

    private void countWildBoards(BoardJudge judge, Stock.WildDraw toCome) {
        long dealt = CardSet.of(deal.plainBoard());
        CardSet.forEachDraw(CardSet.of(remainingCards), toCome.plainCards(), rest -> {
            int[] byLowWinners = winCounts.boardsWonBy(Lead.players(judge.high(dealt | rest)));
            byLowWinners[Lead.players(judge.low(dealt | rest))] += toCome.ways();
        });
    }

    // Each long loop has a small method of its own, which the JIT compiles soon and only once.
    private void countPlainBoards() {
        Draws draws = new Draws(remainingCards, deal.cardsToCome());
        judgeRanks(draws, deal.plainLeads(RankBag.EMPTY), deal.lowLeads(RankBag.EMPTY));
        for (Suit suit : Suit.ALL) {
            countFlushes(suit);
        }
        countPlainWins(draws);
    }

    private void judgeRanks(Draws draws, LeadByBoard high, LeadByBoard low) {
        for (int draw = 0; draw < draws.size(); draw++) {
            int board = Patterns.plus(draws.pattern(draw), known);
            plainLead[board] = high.lead(board);
            lowWinners[board] = Lead.players(low.lead(board));
        }
    }

    private void countFlushes(Suit suit) {
        List<Card> suitedBoard = Card.inSuit(suit, deal.board());
        int minToCome = Math.max(0, MIN_SUITED - suitedBoard.size());
        if (minToCome > deal.cardsToCome()) {
            return;
        }
        LeadByBoard flush = deal.flushLeads(suit, RankBag.EMPTY);
        List<Card> suitedCards = Card.inSuit(suit, remainingCards);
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
}
