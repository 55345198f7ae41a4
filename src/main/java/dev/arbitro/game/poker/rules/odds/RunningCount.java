package dev.arbitro.game.poker.rules.odds;

/** The sum of some {@link KindCount}s of one side. */
final class RunningCount {
    private final long[] byRank = new long[RankBag.RANKS];
    private long total;

    void add(KindCount hands) {
        total += hands.total();
        byRank[hands.highRank()] += hands.byHighCard();
        byRank[hands.lowRank()] += hands.byLowCard();
    }

    /** With hands of the other side, and of a kind that was not added. */
    long pairsWith(KindCount hands) {
        return total * hands.total()
                - KindCount.sharing(byRank[hands.highRank()], hands.byHighCard())
                - KindCount.sharing(byRank[hands.lowRank()], hands.byLowCard());
    }
}
