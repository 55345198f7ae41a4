package dev.arbitro.game.mahjong.waits;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.wording.MahjongWords;

/** The wording of this package. */
final class WaitsWords {
    static final Bundle WORDS = MahjongWords.WORDS.extendedBy(WaitsWords.class);

    private WaitsWords() {}
}
