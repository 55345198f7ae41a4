package dev.arbitro.game.mahjong.table;

/** The wording of this package. */
final class TableWords {
    static final Bundle WORDS = ReadingWords.WORDS.extendedBy(TableWords.class);

    private TableWords() {}
}
