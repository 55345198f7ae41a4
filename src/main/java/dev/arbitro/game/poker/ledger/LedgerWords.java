package dev.arbitro.game.poker.ledger;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.ledger.board.BoardWords;

/** The wording of this package. */
final class LedgerWords {

    static final Bundle WORDS = BoardWords.WORDS.extendedBy(LedgerWords.class);

    private LedgerWords() {}
}
