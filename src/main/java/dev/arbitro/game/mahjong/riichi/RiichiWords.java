package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.Usage;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.wording.MahjongWords;
import java.util.List;

/** The wording of this package. */
final class RiichiWords {
    static final Bundle WORDS = MahjongWords.WORDS.extendedBy(RiichiWords.class);

    static final Usage USAGE = Usage.of(
            "riichi",
            "hand",
            WORDS,
            List.of(
                    "234m567p2245s chi:678m +3s tsumo dealer dora:1s",
                    "123m456p23789s55z +1s riichi seat:W round:S dora:4z ura:2m",
                    "1133m5577p22s446z +6z tsumo honba:2 sticks:1 rules:ema"));

    private RiichiWords() {}
}
