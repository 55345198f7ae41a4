package dev.arbitro.game.poker.money;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Bundle;

/** The wording of this package. */
public final class MoneyWords {
    public static final Bundle WORDS = Bundle.of(MoneyWords.class, "messages");

    private MoneyWords() {}

    public static Refusal refusal(ErrorCode code, Word word, String key, Object... arguments) {
        return Refusal.of(code, word.position(), WORDS.say(key, arguments));
    }
}
