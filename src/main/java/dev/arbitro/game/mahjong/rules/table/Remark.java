package dev.arbitro.game.mahjong.rules.table;

/** A rule that decided something which the players may not expect. */
public enum Remark {
    NEAREST_WINNER_ONLY,
    TRIPLE_RON_ABORTED,
    LIABILITY,
    NAGASHI,
    DEALT_AGAIN,
    BANKRUPT,
    DEALER_STOPS,
    EXTRA_ROUND
}
