package dev.arbitro.game.mahjong.table.reading;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.wording.MahjongWords;

/** The wording of this package. */
public final class ReadingWords {
    public static final Bundle WORDS = MahjongWords.WORDS.extendedBy(ReadingWords.class);

    private ReadingWords() {}

    /** A fault of the whole line. Any fault in one of its words is reported first. */
    public static Refusal refusal(ErrorCode code, String key, Object... arguments) {
        return Refusal.of(code, Integer.MAX_VALUE, WORDS.say(key, arguments));
    }

    public static RefusalException refused(ErrorCode code, String key, Object... arguments) {
        return refusal(code, key, arguments).toException();
    }

    public static RefusalException refused(ErrorCode code, Word word, String key, Object... arguments) {
        return refusal(code, key, arguments).at(word.position()).toException();
    }
}
