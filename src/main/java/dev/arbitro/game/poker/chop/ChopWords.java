package dev.arbitro.game.poker.chop;

import dev.arbitro.game.poker.money.MoneyWords;
import dev.arbitro.core.text.Bundle;
/** The wording of this package. */
final class ChopWords {
    static final Bundle WORDS = MoneyWords.WORDS.extendedBy(ChopWords.class);

    private ChopWords() {}
}
