package dev.arbitro.game.poker.draw;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.wording.PokerWords;

/** The wording of this package. */
final class DrawWords {
    static final Bundle WORDS = PokerWords.WORDS.extendedBy(DrawWords.class);

    private DrawWords() {}
}
