package dev.arbitro.game.standings;

import dev.arbitro.core.text.Bundle;

/** The wording of this package. */
final class StandingsWords {
    static final Bundle WORDS = Bundle.of(StandingsWords.class, "messages");

    private StandingsWords() {}

    /** Whether it is one of the words that the bundle lists under {@code word.KEY}, in any language. */
    static boolean means(String key, String word) {
        return WORDS.wordsInAnyLanguage("word." + key).contains(word);
    }
}
