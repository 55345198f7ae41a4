package dev.arbitro.game.poker.settle;

import dev.arbitro.game.poker.money.MoneyWords;
import dev.arbitro.core.text.Bundle;
/** The wording of this package. */
final class SettleWords {
    static final Bundle WORDS = MoneyWords.WORDS.extendedBy(SettleWords.class);

    private SettleWords() {}
}
