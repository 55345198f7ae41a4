package dev.arbitro.game.mahjong.table.board;

/** The wording of this package. */
final class BoardWords {
    static final Bundle WORDS = MahjongWords.WORDS.extendedBy(BoardWords.class);

    private BoardWords() {}
}
