package dev.arbitro.game.mahjong.rules.chinese;

import java.util.OptionalInt;

/** What a score sheet records. A player is known by their first seat: 0 began as East. */
public sealed interface Play {

    /**
     * A hand that reached the minimum.
     *
     * @param discarder empty for a self-drawn win
     * @param points with flowers
     * @param liable who fed the winner's fourth meld or third dragon pung, in Hong Kong
     */
    record Won(int winner, OptionalInt discarder, int points, OptionalInt liable) implements Play {}

    record Drawn() implements Play {}

    /** The caller pays each other player the figure given, or else that of the rules. */
    record FalseWin(int caller, OptionalInt toEach) implements Play {}

    /** A referee's penalty, which goes to nobody. */
    record Penalty(int player, int points) implements Play {}

    /** Time is up. */
    record End() implements Play {}
}
