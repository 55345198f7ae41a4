package dev.arbitro.game.mahjong.points;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.wording.MahjongWords;

/** The wording of this package. */
final class PointsWords {
    static final Bundle WORDS = MahjongWords.WORDS.extendedBy(PointsWords.class);

    private PointsWords() {}
}
