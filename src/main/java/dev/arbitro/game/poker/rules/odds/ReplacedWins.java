package dev.arbitro.game.poker.rules.odds;

/**
 * The wins that were counted by ranks alone, in the deals where one side has a flush. Where the opponent has a full house
 * or better, that win stands, and the one that {@link FlushWins} gives to the flush is what must go.
 */
final class ReplacedWins {
    /** A sweep spends about as long on one kind of hand as it takes to compare this many pairs of kinds. */
    private static final int PAIRS_PER_KIND = 3;

    private final FlushBoards boards;
    private final KindCounts flushes;
    private final KindCounts opponents;
    private final int aboveFlush;
    private final RunningCount weakerFlushes = new RunningCount();
    private final RunningCount weakerOpponents = new RunningCount();

    ReplacedWins(FlushBoards boards, long[] flushes, long[] opponents) {
        this.boards = boards;
        this.flushes = new KindCounts(boards, flushes, KindCount.Side.FLUSHES);
        this.opponents = new KindCounts(boards, opponents, KindCount.Side.OPPONENTS);
        aboveFlush = boards.strength.aboveFlush();
    }

    /** A pair of hands has the ways that the opponent leaves, less those that the flush takes. */
    HeadsUpWins count() {
        HeadsUpWins wins = HeadsUpWins.NONE;
        for (int draw = 0; draw < boards.ways.length; draw++) {
            int[] ways = boards.ways[draw];
            if (flushes.weigh(held -> 1) && opponents.weigh(held -> ways[held])) {
                wins = wins.plus(withEachSuitedDraw(draw));
            }
            if (flushes.weigh(held -> ways[Patterns.EMPTY] - ways[held]) && opponents.weigh(held -> 1)) {
                wins = wins.minus(withEachSuitedDraw(draw));
            }
        }
        return wins;
    }

    private HeadsUpWins withEachSuitedDraw(int offSuitDraw) {
        boolean hasFewPairs = flushes.kinds.length * opponents.kinds.length <= PAIRS_PER_KIND * boards.plain.kinds();
        HeadsUpWins wins = HeadsUpWins.NONE;
        for (int draw = 0; draw < boards.suitedDraws.length; draw++) {
            Ordering plain = boards.plainOn(draw, offSuitDraw);
            int suited = boards.suitedDraws[draw];
            wins = wins.plus(hasFewPairs ? comparePairs(plain.strengths(), suited) : sweep(plain, suited));
        }
        return wins;
    }

    private HeadsUpWins comparePairs(int[] strengths, int suited) {
        long won = 0;
        long lost = 0;
        for (int kind : flushes.kinds) {
            KindCount own = flushes.without(kind, suited);
            if (own.total() == 0) {
                continue;
            }
            for (int other : opponents.kinds) {
                long pairs = own.pairsWith(opponents.without(other, suited));
                int isBelowFlush = Strength.maskIfWeaker(strengths[other], aboveFlush);
                won += pairs & (Strength.maskIfWeaker(strengths[other], strengths[kind]) | ~isBelowFlush);
                lost += pairs & Strength.maskIfWeaker(strengths[kind], strengths[other]) & isBelowFlush;
            }
        }
        return new HeadsUpWins(0, won, lost);
    }

    /** Goes through the kinds from the weakest up. Each beats the other side's that came before those of its strength. */
    private HeadsUpWins sweep(Ordering plain, int suited) {
        byte[] order = plain.weakestFirst();
        int[] strengths = plain.strengths();
        weakerFlushes.clear();
        weakerOpponents.clear();
        long won = 0;
        long lost = 0;
        int added = 0;
        for (int place = 0; place < order.length; place++) {
            int kind = order[place];
            for (; strengths[order[added]] < strengths[kind]; added++) {
                weakerFlushes.add(flushes.without(order[added], suited));
                weakerOpponents.add(opponents.without(order[added], suited));
            }
            long beatenFlushes = weakerFlushes.pairsWith(opponents.without(kind, suited));
            if (strengths[kind] < aboveFlush) {
                won += weakerOpponents.pairsWith(flushes.without(kind, suited));
                lost += beatenFlushes;
            } else {
                won += beatenFlushes;
            }
        }
        return new HeadsUpWins(0, won, lost);
    }
}
