package dev.arbitro.game.mahjong.unfinished;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.wording.MahjongWords;

/** The wording of this package. */
public final class UnfinishedWords {
    public static final Bundle WORDS = MahjongWords.WORDS.extendedBy(UnfinishedWords.class);

    private UnfinishedWords() {}
}
