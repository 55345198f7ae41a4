package dev.arbitro.game.mahjong.draw;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.wording.MahjongWords;

/** The wording of this package. */
final class DrawWords {
    static final Bundle WORDS = MahjongWords.WORDS.extendedBy(DrawWords.class);

    private DrawWords() {}
}
