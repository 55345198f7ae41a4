package dev.arbitro.game.mahjong.table.reading;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.wording.MahjongWords;

/** The wording of this package. */
public final class ReadingWords {
    public static final Bundle WORDS = MahjongWords.WORDS.extendedBy(ReadingWords.class);

    private ReadingWords() {}

    public static Refusal refusal(ErrorCode code, Word word, String key, Object... arguments) {
        return Refusal.of(code, word.position(), WORDS.say(key, arguments));
    }
}
