package dev.arbitro.core.clock;

import dev.arbitro.core.text.Bundle;

/** This package's wording. */
final class ClockWords {
    static final Bundle WORDS = Bundle.of(ClockWords.class, "messages");

    private ClockWords() {}
}
