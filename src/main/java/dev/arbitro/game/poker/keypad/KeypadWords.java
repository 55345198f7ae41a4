package dev.arbitro.game.poker.keypad;

import dev.arbitro.core.text.Bundle;

/** The wording of this package. */
final class KeypadWords {
    static final Bundle WORDS = Bundle.of(KeypadWords.class, "messages");

    private KeypadWords() {}
}
