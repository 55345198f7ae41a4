package dev.arbitro.game.mahjong.points;

import dev.arbitro.core.Usage;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.wording.MahjongWords;
import java.util.List;

/** The wording of this package. */
final class PointsWords {
    static final Bundle WORDS = MahjongWords.WORDS.extendedBy(PointsWords.class);

    static final Usage USAGE = Usage.of(
            "points",
            "value",
            WORDS,
            List.of("3 30", "4 han 30 fu tsumo dealer honba:1", "mangan", "riichi tsumo pinfu dora 1"));

    private PointsWords() {}
}
