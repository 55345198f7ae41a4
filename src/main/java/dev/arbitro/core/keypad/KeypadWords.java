package dev.arbitro.core.keypad;

import dev.arbitro.core.text.Bundle;

/** The wording of this package. */
final class KeypadWords {
    static final Bundle WORDS = Bundle.CORE.extendedBy(KeypadWords.class);

    private KeypadWords() {}
}
