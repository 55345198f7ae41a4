package dev.arbitro.game.mahjong.waits;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.unfinished.UnfinishedWords;

/** The wording of this package. */
final class WaitsWords {
    static final Bundle WORDS = UnfinishedWords.WORDS.extendedBy(WaitsWords.class);

    private WaitsWords() {}
}
