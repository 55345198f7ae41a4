package dev.arbitro.game.poker.odds;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.wording.PokerWords;

/** The wording of this package. */
final class OddsWords {
    static final Bundle WORDS = PokerWords.WORDS.extendedBy(OddsWords.class);

    private OddsWords() {}
}
