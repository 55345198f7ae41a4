package dev.arbitro.game.poker.rules.odds;

/**
 * One player's results over all the boards.
 *
 * @param wins boards where they take the whole pot
 * @param ties boards where they take part of it
 * @param shares all that they take, each board's pot being {@link #POT}
 */
public record Chance(long wins, long ties, long shares) {
    /** Half of it divides evenly among up to ten players, so shares are exact. */
    public static final int POT = 5040;

    Chance plus(Chance other) {
        return new Chance(wins + other.wins, ties + other.ties, shares + other.shares);
    }

    Chance times(int copies) {
        return new Chance(wins * copies, ties * copies, shares * copies);
    }

    Chance plus(int boards, int share) {
        return new Chance(
                share == POT ? wins + boards : wins,
                share > 0 && share < POT ? ties + boards : ties,
                shares + (long) boards * share);
    }
}
