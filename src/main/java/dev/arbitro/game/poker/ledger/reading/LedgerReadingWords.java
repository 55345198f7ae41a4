package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.money.MoneyWords;

/** The wording of this package. */
final class LedgerReadingWords {

    static final Bundle WORDS = MoneyWords.WORDS.extendedBy(LedgerReadingWords.class);

    private LedgerReadingWords() {}

    static Refusal refusal(ErrorCode code, Word word, String key, Object... arguments) {
        return Refusal.of(code, word.position(), WORDS.say(key, arguments));
    }
}
