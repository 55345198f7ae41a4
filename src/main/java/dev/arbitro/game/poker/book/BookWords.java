package dev.arbitro.game.poker.book;

/** The wording of the poker chapter. */
final class BookWords {

    static final Bundle WORDS = PokerWords.WORDS.extendedBy(BookWords.class);

    private BookWords() {}
}
