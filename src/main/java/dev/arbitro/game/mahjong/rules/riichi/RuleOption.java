package dev.arbitro.game.mahjong.rules.riichi;

/** A point on which rule sets differ. */
public enum RuleOption {
    /** Kuitan: an open hand can score tanyao. */
    OPEN_TANYAO,
    /** A red five is a dora. */
    RED_FIVES,
    /** 4 han 30 fu and 3 han 60 fu are rounded up to mangan. */
    KIRIAGE,
    /** 13 han or more pay a yakuman instead of a sanbaiman. */
    COUNTED_YAKUMAN,
    /** The hardest forms of four yakuman pay double. */
    DOUBLE_YAKUMAN,
    /** Different yakuman in one hand add up. */
    ADDED_YAKUMAN,
    /** A pair of the wind that is both seat and round is 4 fu instead of 2. */
    DOUBLE_WIND_PAIR,
    /** Renhou is a mangan. */
    RENHOU;

    int bit() {
        return 1 << ordinal();
    }
}
