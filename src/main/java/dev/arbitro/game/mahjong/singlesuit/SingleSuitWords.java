package dev.arbitro.game.mahjong.singlesuit;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.wording.MahjongWords;

/** The wording of this package. */
final class SingleSuitWords {
    static final Bundle WORDS = MahjongWords.WORDS.extendedBy(SingleSuitWords.class);

    private SingleSuitWords() {}
}
