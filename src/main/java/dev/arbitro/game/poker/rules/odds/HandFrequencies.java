package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Evaluator;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Suit;

/** Counts all hands of five to seven cards as {@link BoardCounter} counts boards: by ranks, then correcting for flushes. */
final class HandFrequencies {
    private final Strength strength;
    private final int lowestRank;
    private final long[] byTier = new long[Category.values().length];

    @FunctionalInterface
    private interface Visitor {
        void visit(long bag, long ways);
    }

    HandFrequencies(Evaluator evaluator) {
        strength = new Strength(evaluator);
        lowestRank = RankBag.index(evaluator.deck().lowest());
    }

    long[] byTier(int cards) {
        int suits = Suit.ALL.size();
        draw(RankBag.EMPTY, 1, lowestRank, cards, suits, (bag, ways) -> add(strength.plain(bag), ways));
        for (int suited = Hand.SIZE; suited <= cards; suited++) {
            int offSuit = cards - suited;
            // Five of a suit leave too few cards for a full house, so the flush is always the better hand.
            draw(
                    RankBag.EMPTY,
                    suits,
                    lowestRank,
                    suited,
                    1,
                    (flush, flushWays) -> draw(flush, flushWays, lowestRank, offSuit, suits - 1, (bag, ways) -> {
                        add(strength.plain(bag), -ways);
                        add(strength.flush(flush), ways);
                    }));
        }
        return byTier;
    }

    private void add(int strength, long hands) {
        byTier[Strength.tier(strength)] += hands;
    }

    /** Visits each way to add {@code missing} ranks to a bag, from a stock with so many copies of every rank. */
    private static void draw(long drawn, long waysSoFar, int fromRank, int missing, int copies, Visitor visitor) {
        if (missing == 0) {
            visitor.visit(drawn, waysSoFar);
            return;
        }
        for (int rank = fromRank; rank < RankBag.RANKS; rank++) {
            long bag = drawn;
            long ways = waysSoFar;
            for (int taken = 1; taken <= Math.min(missing, copies); taken++) {
                bag = RankBag.with(bag, rank);
                ways = ways * (copies - taken + 1) / taken;
                draw(bag, ways, rank + 1, missing - taken, copies, visitor);
            }
        }
    }
}
