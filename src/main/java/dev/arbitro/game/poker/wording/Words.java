package dev.arbitro.game.poker.wording;

import dev.arbitro.core.Ids;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Variant;

/** Everything that poker says. */
public final class Words {
    public static final Bundle WORDS = Bundle.of(Words.class, "messages");

    private Words() {}

    public static Text game(Variant variant) {
        return WORDS.say("game." + Ids.of(variant));
    }
}
