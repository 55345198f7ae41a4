package dev.arbitro.game.poker.book;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.wording.PokerWords;

/** The wording of the poker chapter. */
final class BookWords {

    static final Bundle WORDS = PokerWords.WORDS.extendedBy(BookWords.class);

    private BookWords() {}
}
