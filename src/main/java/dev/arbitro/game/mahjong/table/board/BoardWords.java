package dev.arbitro.game.mahjong.table.board;
import dev.arbitro.game.mahjong.wording.MahjongWords;
import dev.arbitro.core.text.Bundle;

/** The wording of this package. */
final class BoardWords {
    static final Bundle WORDS = MahjongWords.WORDS.extendedBy(BoardWords.class);

    private BoardWords() {}
}
