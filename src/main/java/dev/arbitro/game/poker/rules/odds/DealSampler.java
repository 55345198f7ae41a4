package dev.arbitro.game.poker.rules.odds;

import java.util.SplittableRandom;

/** Estimates odds from random deals, and stops once every equity is known well enough. */
final class DealSampler {
    static final double MAX_MARGIN = 0.002;

    private static final int DRAWS_PER_ROUND = 10_000;
    private static final int MIN_ROUNDS = 5;

    /** Ten times what an ordinary question needs. */
    private static final int MAX_ROUNDS = 250;

    private final RangeDeal deal;
    private final Strength strength;
    private final SplittableRandom random;
    private final HandDraws hands;
    private final long known;
    private final long[] stock;
    private final WeightedSample sample;

    DealSampler(RangeDeal deal, long seed) {
        this.deal = deal;
        strength = deal.strength();
        random = new SplittableRandom(seed);
        hands = new HandDraws(deal.hands(), random.nextLong());
        known = CardSet.of(deal.board());
        stock = CardSet.singles(CardSet.of(deal.stock()));
        sample = new WeightedSample(deal.ranges().size());
    }

    WeightedSample sample() {
        for (int round = 0; round < MIN_ROUNDS || (round < MAX_ROUNDS && sample.margin() > MAX_MARGIN); round++) {
            for (int draw = 0; draw < DRAWS_PER_ROUND; draw++) {
                double weight = hands.draw();
                if (weight > 0) {
                    sample.add(winners(hands.dealt()), weight);
                }
            }
        }
        return sample;
    }

    private int winners(long[] dealt) {
        long taken = 0;
        for (long hand : dealt) {
            taken |= hand;
        }
        long board = known;
        for (int missing = deal.cardsToCome(); missing > 0; ) {
            long card = stock[random.nextInt(stock.length)];
            if ((card & (taken | board)) == 0) {
                board |= card;
                missing--;
            }
        }
        long lead = Lead.NOBODY;
        for (int seat = 0; seat < dealt.length; seat++) {
            lead = Lead.best(lead, Lead.of(strength.best(board | dealt[seat]), seat));
        }
        return Lead.players(lead);
    }
}
