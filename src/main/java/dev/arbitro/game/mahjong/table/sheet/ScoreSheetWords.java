package dev.arbitro.game.mahjong.table.sheet;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.text.Bundle;

/** The wording of this package. */
final class ScoreSheetWords {

    static final Bundle WORDS = Bundle.of(ScoreSheetWords.class, "messages");

    private ScoreSheetWords() {}

    static Refusal contradiction(String key, Object... arguments) {
        return Refusal.of(CommonError.CONTRADICTION, 0, WORDS.say(key, arguments));
    }
}
