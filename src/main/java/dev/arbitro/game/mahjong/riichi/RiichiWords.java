package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.wording.MahjongWords;

/** The wording of this package. */
final class RiichiWords {
    static final Bundle WORDS = MahjongWords.WORDS.extendedBy(RiichiWords.class);

    private RiichiWords() {}
}
