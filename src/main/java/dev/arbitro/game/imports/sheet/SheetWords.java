package dev.arbitro.game.imports.sheet;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.text.Bundle;

/** The wording of a file's faults. */
final class SheetWords {
    static final Bundle WORDS = Bundle.of(SheetWords.class, "messages");

    private SheetWords() {}

    static RefusalException refused(ErrorCode code, String key, Object... arguments) {
        return Refusal.of(code, 0, WORDS.say(key, arguments)).toException();
    }

    static RefusalException unreadable(String key, Object... arguments) {
        return refused(CommonError.BAD_OPTION, key, arguments);
    }
}
