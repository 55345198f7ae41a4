package dev.arbitro.game.poker.book;
import dev.arbitro.game.poker.wording.PokerWords;
import dev.arbitro.core.text.Bundle;

/** The wording of the poker chapter. */
final class BookWords {

    static final Bundle WORDS = PokerWords.WORDS.extendedBy(BookWords.class);

    private BookWords() {}
}
