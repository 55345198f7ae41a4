package dev.arbitro.core.scorekeeping;

import dev.arbitro.core.text.Bundle;

/** The wording of this package. */
final class ScoreWords {
    static final Bundle WORDS = Bundle.CORE.extendedBy(ScoreWords.class);

    private ScoreWords() {}
}
