package dev.arbitro.game.poker.ledger.reading.check;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.money.MoneyWords;

/** The wording of this package. */
final class CheckWords {

    static final Bundle WORDS = MoneyWords.WORDS.extendedBy(CheckWords.class);

    private CheckWords() {}

    /** Its sentence may quote the word. */
    static Refusal refusal(ErrorCode code, Word word, String key) {
        return Refusal.of(code, word.position(), WORDS.say(key, word.quoted()));
    }
}
