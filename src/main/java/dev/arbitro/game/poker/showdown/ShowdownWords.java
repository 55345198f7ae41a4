package dev.arbitro.game.poker.showdown;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.wording.PokerWords;

/** The wording of this package. */
final class ShowdownWords {
    static final Bundle WORDS = PokerWords.WORDS.extendedBy(ShowdownWords.class);

    private ShowdownWords() {}
}
