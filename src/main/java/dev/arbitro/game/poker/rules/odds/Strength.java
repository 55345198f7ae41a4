package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Evaluator;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Ranking;

/**
 * The fast evaluator. It rates a {@link RankBag} of five to seven cards in a few bit operations and no table. A
 * strength is the category's tier, the set of ranks that make the hand and the set of kickers, side by side in an
 * {@code int}; of two sets of one size, the one with the higher ranks is the larger number.
 */
final class Strength {
    /** No such hand; weaker than any. */
    static final int NONE = 0;

    private static final int ACE = 1 << RankBag.index(Rank.ACE);
    private static final int TWO_TO_EIGHT = (2 << RankBag.index(Rank.EIGHT)) - 1;
    private static final int TIER_SHIFT = 2 * RankBag.RANKS;

    private final Ranking ranking;
    private final int lowestStraight;

    Strength(Evaluator evaluator) {
        ranking = evaluator.ranking();
        lowestStraight = ACE | 0b1111 << RankBag.index(evaluator.deck().lowest());
    }

    static int tier(int strength) {
        return strength >> TIER_SHIFT;
    }

    /** All ones or all zeros. It stands in for a comparison in an inner loop, which the processor could not predict. */
    static int maskIfWeaker(int strength, int other) {
        return (strength - other) >> (Integer.SIZE - 1);
    }

    /** Every hand that beats an ordinary flush is at least this strong, and no other is. */
    int aboveFlush() {
        return (ranking.tier(Category.FLUSH) + 1) << TIER_SHIFT;
    }

    /** The best hand in a {@link CardSet} of up to seven cards, where a flush rules out a full house and four of a kind. */
    int best(long cards) {
        for (int suit = 0; suit < CardSet.SUITS; suit++) {
            int flush = flush(CardSet.ranks(cards, suit));
            if (flush != NONE) {
                return flush;
            }
        }
        return plain(CardSet.bag(cards));
    }

    /** The best hand that is no flush. */
    int plain(long bag) {
        int ranks = RankBag.atLeast(bag, 1);
        int pairs = RankBag.atLeast(bag, 2);
        int trips = RankBag.atLeast(bag, 3);
        int quads = RankBag.atLeast(bag, 4);
        if (quads != 0) {
            return of(Category.FOUR_OF_A_KIND, quads, Integer.highestOneBit(ranks ^ quads));
        }
        if (trips != 0 && (pairs & (pairs - 1)) != 0) {
            int three = Integer.highestOneBit(trips);
            return of(Category.FULL_HOUSE, three, Integer.highestOneBit(pairs ^ three));
        }
        int top = straightTop(ranks);
        if (top != 0) {
            return of(Category.STRAIGHT, top, 0);
        }
        if (trips != 0) {
            return of(Category.THREE_OF_A_KIND, trips, highest(ranks ^ trips, 2));
        }
        if ((pairs & (pairs - 1)) != 0) {
            int two = highest(pairs, 2);
            return of(Category.TWO_PAIR, two, Integer.highestOneBit(ranks ^ two));
        }
        return pairs != 0
                ? of(Category.PAIR, pairs, highest(ranks ^ pairs, 3))
                : of(Category.HIGH_CARD, highest(ranks, Hand.SIZE), 0);
    }

    /** The best flush or straight flush among cards of one suit. */
    int flush(long bag) {
        int ranks = RankBag.atLeast(bag, 1);
        if (Integer.bitCount(ranks) < Hand.SIZE) {
            return NONE;
        }
        int top = straightTop(ranks);
        return top == 0
                ? of(Category.FLUSH, highest(ranks, Hand.SIZE), 0)
                : of(top == ACE ? Category.ROYAL_FLUSH : Category.STRAIGHT_FLUSH, top, 0);
    }

    /** The low that exactly five cards make, each wild being the lowest rank missing. As with high hands, the larger number wins. */
    static int low(long bag) {
        int ranks = RankBag.atLeast(bag, 1);
        int aceLow = (ranks & TWO_TO_EIGHT) << 1 | ((ranks & ACE) == 0 ? 0 : 1);
        for (int wild = RankBag.wilds(bag) + RankBag.bugs(bag); wild > 0; wild--) {
            aceLow |= aceLow + 1;
        }
        return Integer.bitCount(aceLow) == Hand.SIZE ? ACE - aceLow : NONE;
    }

    private int straightTop(int ranks) {
        int tops = ranks & ranks << 1 & ranks << 2 & ranks << 3 & ranks << 4;
        if (tops != 0) {
            return Integer.highestOneBit(tops);
        }
        return (ranks & lowestStraight) == lowestStraight ? Integer.highestOneBit(lowestStraight ^ ACE) : 0;
    }

    static int highest(int ranks, int count) {
        int kept = ranks;
        for (int spare = Integer.bitCount(ranks) - count; spare > 0; spare--) {
            kept &= kept - 1;
        }
        return kept;
    }

    int of(Category category, int made, int kickers) {
        return ranking.tier(category) << TIER_SHIFT | made << RankBag.RANKS | kickers;
    }
}
