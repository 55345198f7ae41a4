package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Suit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** Some cards in one {@code long}: sixteen bits for each suit, with the ranks as in a {@link RankBag}. */
final class CardSet {
    static final int SUITS = 4;
    static final int SUIT_BITS = 16;

    private static final int ONE_SUIT = 0xFFFF;
    private static final long FOUR_TWOS = 0x0001_0001_0001_0001L;

    private CardSet() {}

    static long of(List<Card> cards) {
        long set = 0;
        for (Card card : cards) {
            set |= 1L << (card.suit().ordinal() * SUIT_BITS + RankBag.index(card.rank()));
        }
        return set;
    }

    static long wholeSuit(int suit) {
        return (long) ONE_SUIT << (suit * SUIT_BITS);
    }

    static long wholeRank(int rank) {
        return FOUR_TWOS << rank;
    }

    static List<Card> cards(long set) {
        List<Card> cards = new ArrayList<>();
        for (long rest = set; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            cards.add(new Card(Rank.ALL.get(bit % SUIT_BITS), Suit.ALL.get(bit / SUIT_BITS)));
        }
        return cards;
    }

    /** Each card as a set of its own. */
    static long[] singles(long set) {
        long[] singles = new long[Long.bitCount(set)];
        long rest = set;
        for (int index = 0; index < singles.length; index++, rest &= rest - 1) {
            singles[index] = Long.lowestOneBit(rest);
        }
        return singles;
    }

    /** Visits every set of so many of these cards. */
    static void forEachDraw(long stock, int cards, LongConsumer visitor) {
        forEachDraw(0, stock, cards, visitor);
    }

    private static void forEachDraw(long drawn, long stock, int missing, LongConsumer visitor) {
        if (missing == 0) {
            visitor.accept(drawn);
            return;
        }
        for (long rest = stock; rest != 0; rest &= rest - 1) {
            forEachDraw(drawn | Long.lowestOneBit(rest), rest & (rest - 1), missing - 1, visitor);
        }
    }

    /** The ranks that it holds in one suit. */
    static int ranks(long set, int suit) {
        return (int) (set >>> (suit * SUIT_BITS)) & ONE_SUIT;
    }

    /** The pattern of at most five cards. */
    static int pattern(long set) {
        int pattern = Patterns.EMPTY;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            pattern = Patterns.with(pattern, Long.numberOfTrailingZeros(rest) % SUIT_BITS);
        }
        return pattern;
    }

    static long bag(long set) {
        long bag = RankBag.EMPTY;
        for (int suit = 0; suit < SUITS; suit++) {
            bag = RankBag.withEach(bag, ranks(set, suit));
        }
        return bag;
    }
}
