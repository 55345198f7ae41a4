package dev.arbitro.game.mahjong.rules.riichi;

/** Tiles that add a han each to a hand that has a yaku. They are no yaku themselves. */
public enum Bonus implements HanSource {
    DORA,
    URA_DORA,
    AKA_DORA,
    /** A North tile set aside, in a game of three. */
    KITA
}
