package dev.arbitro.game.shout;

import dev.arbitro.core.text.Bundle;

/** The wording of this package. */
final class ShoutWords {
    static final Bundle WORDS = Bundle.of(ShoutWords.class, "messages");

    private ShoutWords() {}
}
