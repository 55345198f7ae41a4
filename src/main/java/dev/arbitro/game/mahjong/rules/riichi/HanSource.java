package dev.arbitro.game.mahjong.rules.riichi;

import java.util.List;

/** Anything that adds to a hand's value. */
public sealed interface HanSource permits Yaku, Yakuman, Bonus {

    /** Those that take its place in a hand that goes further. */
    default List<HanSource> higherForms() {
        return List.of();
    }
}
