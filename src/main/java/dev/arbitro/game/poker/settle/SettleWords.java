package dev.arbitro.game.poker.settle;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.money.MoneyWords;

/** The wording of this package. */
final class SettleWords {
    static final Bundle WORDS = MoneyWords.WORDS.extendedBy(SettleWords.class);

    private SettleWords() {}
}
