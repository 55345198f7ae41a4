package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Hand;
import java.util.Arrays;
import java.util.function.LongPredicate;

/**
 * What the flushes of one suit change in two ranges' wins. Wherever somebody has a flush, the {@link FlushWins} take the
 * place of the {@link ReplacedWins}. That leaves a full house beating any flush, which {@link StraightFlushWins} puts right.
 */
final class FlushCorrection {
    private static final int MIN_SUITED = 3;

    private FlushCorrection() {}

    static HeadsUpWins of(RangeDeal deal, long[][] hands, PlainStrengths plain, int suit) {
        HeadsUpWins change = HeadsUpWins.NONE;
        long inSuit = CardSet.wholeSuit(suit);
        int known = Long.bitCount(CardSet.of(deal.board()) & inSuit);
        for (int toCome = Math.max(0, MIN_SUITED - known); toCome <= deal.cardsToCome(); toCome++) {
            int needed = Hand.SIZE - known - toCome;
            LongPredicate isFlush = hand -> Long.bitCount(hand & inSuit) >= needed;
            FlushBoards boards = new FlushBoards(deal, plain, suit, toCome);
            // The deals in which both have a flush are counted from the first player's side.
            change = change.plus(onBoards(boards, only(hands[0], isFlush), hands[1]))
                    .plus(onBoards(boards, only(hands[1], isFlush), only(hands[0], isFlush.negate()))
                            .swapped());
        }
        return change;
    }

    private static HeadsUpWins onBoards(FlushBoards boards, long[] flushes, long[] opponents) {
        if (flushes.length == 0 || opponents.length == 0) {
            return HeadsUpWins.NONE;
        }
        return new FlushWins(boards, flushes, opponents)
                .count()
                .minus(new ReplacedWins(boards, flushes, opponents).count())
                .plus(new StraightFlushWins(boards, flushes, opponents).count());
    }

    private static long[] only(long[] hands, LongPredicate test) {
        return Arrays.stream(hands).filter(test).toArray();
    }
}
