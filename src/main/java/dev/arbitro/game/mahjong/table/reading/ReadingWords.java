package dev.arbitro.game.mahjong.table.reading;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.scorekeeping.Verbs;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.wording.MahjongWords;

/** The wording of this package. */
public final class ReadingWords {
    public static final Bundle WORDS = MahjongWords.WORDS.extendedBy(ReadingWords.class);

    public static final Verbs<Verb> VERBS = new Verbs<>(Verb.class, WORDS);

    private ReadingWords() {}

    /** Whether it is one of the words that the bundle lists under this key, in any language. */
    public static boolean isOneOf(String key, Word word) {
        return WORDS.wordsInAnyLanguage(key).contains(word.lower());
    }

    static Refusal refusal(ErrorCode code, Word word, String key, Object... arguments) {
        return Refusal.of(code, word.position(), WORDS.say(key, arguments));
    }
}
