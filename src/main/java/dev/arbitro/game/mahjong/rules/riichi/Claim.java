package dev.arbitro.game.mahjong.rules.riichi;

/** Something that a player says about a win, and that something else they say could contradict. */
public enum Claim {
    RON,
    TSUMO,
    RIICHI,
    DOUBLE_RIICHI,
    IPPATSU,
    HAITEI,
    HOUTEI,
    RINSHAN,
    CHANKAN,
    TENHOU,
    CHIIHOU,
    RENHOU,
    DEALER,
    NON_DEALER,
    CALLED_MELD,
    CONCEALED_KAN,
    KITA,
    URA_DORA;

    int bit() {
        return 1 << ordinal();
    }
}
