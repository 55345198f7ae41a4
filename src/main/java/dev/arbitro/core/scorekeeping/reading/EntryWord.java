package dev.arbitro.core.scorekeeping.reading;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Bundle;
import java.util.stream.Stream;

/** The words that mean the same for every kind of game that is kept. */
public enum EntryWord implements Meaning {
    UNDO,
    SHOW,
    HISTORY,
    END,
    CANCEL,
    /** The key of {@code game:12}. */
    GAME,
    PAGE;

    public static final Vocabulary VOCABULARY = Vocabulary.load(EntryWord.class);

    static final Bundle WORDS = Bundle.CORE.extendedBy(EntryWord.class);

    /** Whether the text is only a verb that does no harm if it was meant for somebody else. */
    public static boolean isHarmlessVerb(Input input) {
        return Stream.of(UNDO, SHOW, HISTORY).anyMatch(VOCABULARY.meaningsOf(input.text())::contains);
    }
}
