package dev.arbitro.game.poker.rules.odds;

/**
 * Counts some hands of one kind, each with a weight: in all, and by each card that they hold. Two sides' hands make as
 * many pairs as their totals multiply to, less those that share a card.
 *
 * <p>The four cards of a rank are counted in one {@code long}, sixteen bits each. The two sides put the suits in opposite
 * order, so one multiplication pairs each card with itself, and leaves the sum in the top sixteen bits.
 */
record KindCount(int highRank, int lowRank, int ranks, long total, long byHighCard, long byLowCard) {
    private static final int BITS = 16;

    /** Whose hands are counted. */
    enum Side {
        FLUSHES,
        OPPONENTS;

        private long one(long card) {
            int suit = Long.numberOfTrailingZeros(card) / CardSet.SUIT_BITS;
            return 1L << (BITS * (this == FLUSHES ? suit : CardSet.SUITS - 1 - suit));
        }
    }

    static KindCount none(int highRank, int lowRank) {
        return new KindCount(highRank, lowRank, 1 << highRank | 1 << lowRank, 0, 0, 0);
    }

    /** The pairs that share a card, of two sides' counts by the cards of one rank. */
    static long sharing(long byCard, long otherSideByCard) {
        return (byCard * otherSideByCard) >>> (Long.SIZE - BITS);
    }

    KindCount with(long hand, Side side) {
        long highCard = Long.highestOneBit(hand & CardSet.wholeRank(highRank));
        return new KindCount(
                highRank,
                lowRank,
                ranks,
                total + 1,
                byHighCard + side.one(highCard),
                byLowCard + side.one(hand ^ highCard));
    }

    KindCount plus(KindCount other, int weight) {
        return new KindCount(
                highRank,
                lowRank,
                ranks,
                total + weight * other.total,
                byHighCard + weight * other.byHighCard,
                byLowCard + weight * other.byLowCard);
    }

    /** With another kind, of the other side. */
    long pairsWith(KindCount other) {
        return total * other.total - ((ranks & other.ranks) == 0 ? 0 : sharingWith(other));
    }

    private long sharingWith(KindCount other) {
        return sharing(byHighCard, other.byCard(highRank)) + sharing(byLowCard, other.byCard(lowRank));
    }

    private long byCard(int rank) {
        return (rank == highRank ? byHighCard : 0) + (rank == lowRank ? byLowCard : 0);
    }
}
