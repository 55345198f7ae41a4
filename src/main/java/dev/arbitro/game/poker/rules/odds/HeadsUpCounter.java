package dev.arbitro.game.poker.rules.odds;

/**
 * Counts every deal of two ranges, up to 2.8 million million, in the two steps of {@link BoardCounter}: {@link PlainWins}
 * counts by ranks alone, and a {@link FlushCorrection} for each suit puts the flushes right.
 */
final class HeadsUpCounter {
    private HeadsUpCounter() {}

    static Odds count(RangeDeal deal) {
        long[][] hands = deal.hands();
        PlainStrengths plain = new PlainStrengths(deal.strength(), hands);
        HeadsUpWins wins = new PlainWins(deal, hands, plain).count();
        SuitSymmetry symmetry = new SuitSymmetry(deal, hands);
        for (int suit = 0; suit < CardSet.SUITS; suit++) {
            int weight = symmetry.weightOf(suit);
            if (weight > 0) {
                wins = wins.plus(FlushCorrection.of(deal, hands, plain, suit).times(weight));
            }
        }
        return wins.odds();
    }
}
