package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.PokerRules;

/** The best strength so far and the set of players who have it, in one {@code long} that compares by strength. */
final class Lead {
    static final long NOBODY = 0;

    private static final int PLAYER_BITS = PokerRules.MAX_PLAYERS;

    private Lead() {}

    static long of(long strength, int player) {
        return strength == Strength.NONE ? NOBODY : strength << PLAYER_BITS | 1L << player;
    }

    /** The stronger lead, or both sets of players if they are level. */
    static long best(long one, long other) {
        return (one ^ other) >> PLAYER_BITS == 0 ? one | other : Math.max(one, other);
    }

    /** A bit for each leader. */
    static int players(long lead) {
        return (int) lead & ((1 << PLAYER_BITS) - 1);
    }

    static long strength(long lead) {
        return lead >> PLAYER_BITS;
    }
}
