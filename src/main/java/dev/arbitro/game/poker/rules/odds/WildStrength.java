package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Wilds;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;

/** The fast evaluator for a {@link RankBag} that may hold wilds. With none, it is {@link Strength}. */
final class WildStrength {

    private static final int ACE_INDEX = RankBag.RANKS - 1;
    private static final int ACE = 1 << ACE_INDEX;
    private static final int ALL_RANKS = 2 * ACE - 1;
    private static final int FIVE_IN_A_ROW = 0b11111;

    /** Under a rating's strength are the wilds that it does without, if the table counts them. */
    private static final int SPARED_BITS = 3;

    private final Strength strength;
    private final Wilds wilds;
    private final int lowestRank;

    WildStrength(PokerRules rules) {
        strength = new Strength(rules.evaluator());
        wilds = rules.wilds();
        lowestRank = RankBag.index(rules.deck().lowest());
    }

    static int tier(long rating) {
        return Strength.tier((int) (rating >> SPARED_BITS));
    }

    /** Rates the best hand that is no flush. */
    LongUnaryOperator plain() {
        return rating(wilds.isNone() ? strength::plain : this::plain);
    }

    /** Rates the best flush among wilds and cards of one suit. */
    LongUnaryOperator flush() {
        return rating(wilds.isNone() ? strength::flush : this::flush);
    }

    /** Rates exactly five cards for an eight-or-better low. */
    LongUnaryOperator low() {
        return rating(Strength::low);
    }

    private LongUnaryOperator rating(LongToIntFunction measure) {
        return wilds.natural()
                ? bag -> withFewestWilds(bag, measure)
                : bag -> (long) measure.applyAsInt(bag) << SPARED_BITS;
    }

    private static long withFewestWilds(long bag, LongToIntFunction measure) {
        long plain = RankBag.withoutWilds(bag);
        long best = Strength.NONE;
        for (int full = 0; full <= RankBag.wilds(bag); full++) {
            for (int bugs = 0; bugs <= RankBag.bugs(bag); bugs++) {
                int used = full + bugs;
                long made = used > Hand.SIZE || Long.bitCount(plain) + used < Hand.SIZE
                        ? Strength.NONE
                        : measure.applyAsInt(plain + RankBag.ofWilds(full, bugs));
                best = made == Strength.NONE ? best : Math.max(best, made << SPARED_BITS | (Hand.SIZE - used));
            }
        }
        return best;
    }

    private int plain(long bag) {
        int full = RankBag.wilds(bag);
        int bugs = RankBag.bugs(bag);
        if (RankBag.count(bag, ACE_INDEX) + full + bugs >= Hand.SIZE) {
            return strength.of(Category.FIVE_OF_A_KIND, ACE, 0);
        }
        long withAces = bag;
        for (int bug = 0; bug < bugs; bug++) {
            withAces = RankBag.with(withAces, ACE_INDEX);
        }
        int groups = full == 0 ? strength.plain(withAces) : groups(withAces, full);
        int top = straightTop(RankBag.atLeast(bag, 1), full + bugs);
        return top == 0 ? groups : Math.max(groups, strength.of(Category.STRAIGHT, top, 0));
    }

    /** All the wilds join the largest group, and of those the highest. */
    private int groups(long bag, int full) {
        int largest = 4;
        while (RankBag.atLeast(bag, largest) == 0) {
            largest--;
        }
        int size = largest + full;
        int made = Integer.highestOneBit(RankBag.atLeast(bag, size > Hand.SIZE ? Hand.SIZE - full : largest));
        int others = RankBag.atLeast(bag, 1) ^ made;
        int pair = Integer.highestOneBit(RankBag.atLeast(bag, 2) & others);
        return switch (size) {
            case 2 -> strength.of(Category.PAIR, made, Strength.highest(others, 3));
            case 3 ->
                pair != 0
                        ? strength.of(Category.FULL_HOUSE, made, pair)
                        : strength.of(Category.THREE_OF_A_KIND, made, Strength.highest(others, 2));
            case 4 -> strength.of(Category.FOUR_OF_A_KIND, made, Integer.highestOneBit(others));
            default -> strength.of(Category.FIVE_OF_A_KIND, made, 0);
        };
    }

    private int flush(long bag) {
        int ranks = RankBag.atLeast(bag, 1);
        int free = RankBag.wilds(bag) + RankBag.bugs(bag);
        if (Integer.bitCount(ranks) + free < Hand.SIZE) {
            return Strength.NONE;
        }
        int top = straightTop(ranks, free);
        if (top != 0) {
            return strength.of(top == ACE ? Category.ROYAL_FLUSH : Category.STRAIGHT_FLUSH, top, 0);
        }
        if (wilds.copies()) {
            int aces = free + (ranks >> ACE_INDEX);
            return strength.of(Category.FLUSH, aces, Strength.highest(ranks & ~ACE, Hand.SIZE - aces));
        }
        for (int wild = 0; wild < free; wild++) {
            ranks |= Integer.highestOneBit(ALL_RANKS ^ ranks);
        }
        return strength.of(Category.FLUSH, Strength.highest(ranks, Hand.SIZE), 0);
    }

    /** The top of the highest straight that lacks no more than so many ranks, or 0. */
    private int straightTop(int ranks, int free) {
        // One place up, so that the ace can stand below the deck's lowest rank too.
        int ladder = ranks << 1 | (ranks >> ACE_INDEX) << lowestRank;
        for (int bottom = RankBag.RANKS + 1 - Hand.SIZE; bottom >= lowestRank; bottom--) {
            if (Integer.bitCount(ladder & FIVE_IN_A_ROW << bottom) + free >= Hand.SIZE) {
                return 1 << (bottom + Hand.SIZE - 2);
            }
        }
        return 0;
    }
}
