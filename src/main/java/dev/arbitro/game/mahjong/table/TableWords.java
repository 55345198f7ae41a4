package dev.arbitro.game.mahjong.table;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.table.reading.ReadingWords;

/** The wording of this package. */
final class TableWords {
    static final Bundle WORDS = ReadingWords.WORDS.extendedBy(TableWords.class);

    private TableWords() {}
}
