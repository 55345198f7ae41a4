package dev.arbitro.game.mahjong.wording;

import dev.arbitro.core.text.Bundle;

/** The wording that the mahjong commands share. */
public final class MahjongWords {
    public static final Bundle WORDS = Bundle.of(MahjongWords.class, "messages");

    private MahjongWords() {}
}
