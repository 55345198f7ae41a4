package dev.arbitro.game.mahjong.book;

/** The wording of the mahjong chapters. */
final class BookWords {

    static final Bundle WORDS = MahjongWords.WORDS.extendedBy(BookWords.class);

    private BookWords() {}
}
