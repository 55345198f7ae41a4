package dev.arbitro.game.mahjong.table.board;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.wording.MahjongWords;

/** The wording of this package. */
final class BoardWords {
    static final Bundle WORDS = MahjongWords.WORDS.extendedBy(BoardWords.class);

    private BoardWords() {}
}
