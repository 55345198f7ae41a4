package dev.arbitro.game.poker.chop;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.money.MoneyWords;

/** The wording of this package. */
final class ChopWords {
    static final Bundle WORDS = MoneyWords.WORDS.extendedBy(ChopWords.class);

    private ChopWords() {}
}
