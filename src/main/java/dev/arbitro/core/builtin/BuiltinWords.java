package dev.arbitro.core.builtin;

import dev.arbitro.core.text.Bundle;

/** The wording of this package. */
final class BuiltinWords {
    static final Bundle WORDS = Bundle.CORE.extendedBy(BuiltinWords.class);

    private BuiltinWords() {}
}
