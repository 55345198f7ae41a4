package dev.arbitro.game.poker.wording;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Variant;

/** The wording that the poker commands share. */
public final class PokerWords {
    public static final Bundle WORDS = Bundle.of(PokerWords.class, "messages");

    private PokerWords() {}

    public static Text game(Variant variant) {
        return WORDS.say("game." + Ids.of(variant));
    }
}
