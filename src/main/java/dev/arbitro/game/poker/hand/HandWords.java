package dev.arbitro.game.poker.hand;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.wording.PokerWords;

/** The wording of this package. */
final class HandWords {
    static final Bundle WORDS = PokerWords.WORDS.extendedBy(HandWords.class);

    private HandWords() {}
}
