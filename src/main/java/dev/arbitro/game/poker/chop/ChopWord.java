package dev.arbitro.game.poker.chop;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Vocabulary;

/** The words of {@code /chop}, besides those of any text about money. */
enum ChopWord implements Meaning {
    STACKS,
    PRIZES,
    /** "1st", "al secondo". */
    PLACE,
    POOL;

    static final Vocabulary VOCABULARY = Vocabulary.load(ChopWord.class);
}
