package dev.arbitro.game.mahjong.book;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.wording.MahjongWords;

/** The wording of the mahjong chapters. */
final class BookWords {

    static final Bundle WORDS = MahjongWords.WORDS.extendedBy(BookWords.class);

    private BookWords() {}
}
