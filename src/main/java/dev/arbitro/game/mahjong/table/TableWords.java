package dev.arbitro.game.mahjong.table;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.table.reading.ReadingWords;

/** The wording of this package. */
final class TableWords {
    static final Bundle WORDS = ReadingWords.WORDS.extendedBy(TableWords.class);

    private TableWords() {}

    static RefusalException contradiction(String key, Object... arguments) {
        return Refusal.of(CommonError.CONTRADICTION, 0, WORDS.say(key, arguments))
                .toException();
    }
}
