package dev.arbitro.game.poker.ledger.board;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.money.MoneyWords;

/** The wording of this package. */
public final class BoardWords {

    public static final Bundle WORDS = MoneyWords.WORDS.extendedBy(BoardWords.class);

    private BoardWords() {}
}
