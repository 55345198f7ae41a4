package dev.arbitro.game.poker.rules.odds;

import java.util.Arrays;

/** Counts three ranges or more after the flop. On each whole board, every hand is rated once, and then meets all the others. */
final class RunoutCounter {
    /** About a second's work. */
    private static final double MAX_DEALS = 2e8;

    private final RangeDeal deal;
    private final long[][] hands;
    private final Strength strength;

    /** On the board at hand, each hand's own {@link Lead}. */
    private final long[][] leads;

    private final long[] dealsByWinners;

    RunoutCounter(RangeDeal deal) {
        this.deal = deal;
        hands = deal.hands();
        strength = deal.strength();
        leads = Arrays.stream(hands).map(range -> new long[range.length]).toArray(long[][]::new);
        dealsByWinners = new long[1 << hands.length];
    }

    static boolean canCount(RangeDeal deal) {
        int stock = deal.stock().size();
        double deals = 1;
        for (int card = 0; card < deal.cardsToCome(); card++) {
            deals = deals * (stock - card) / (card + 1);
        }
        for (long[] range : deal.hands()) {
            deals *= range.length;
        }
        return !deal.board().isEmpty() && deals <= MAX_DEALS;
    }

    Odds count() {
        long known = CardSet.of(deal.board());
        CardSet.forEachDraw(CardSet.of(deal.stock()), deal.cardsToCome(), rest -> countOn(known | rest));
        WinCounts counts = new WinCounts(hands.length);
        for (int winners = 1; winners < dealsByWinners.length; winners++) {
            if (dealsByWinners[winners] > 0) {
                counts.boardsWonBy(winners)[0] = Math.toIntExact(dealsByWinners[winners]);
            }
        }
        return counts.odds();
    }

    private void countOn(long board) {
        for (int seat = 0; seat < hands.length; seat++) {
            for (int index = 0; index < hands[seat].length; index++) {
                leads[seat][index] = Lead.of(strength.best(board | hands[seat][index]), seat);
            }
        }
        dealFrom(0, board, Lead.NOBODY);
    }

    private void dealFrom(int seat, long taken, long lead) {
        long[] range = hands[seat];
        long[] own = leads[seat];
        boolean isLast = seat == hands.length - 1;
        for (int index = 0; index < range.length; index++) {
            if ((range[index] & taken) == 0) {
                long best = Lead.best(lead, own[index]);
                if (isLast) {
                    dealsByWinners[Lead.players(best)]++;
                } else {
                    dealFrom(seat + 1, taken | range[index], best);
                }
            }
        }
    }
}
