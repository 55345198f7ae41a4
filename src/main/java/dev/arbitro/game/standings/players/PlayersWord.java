package dev.arbitro.game.standings.players;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Vocabulary;

/** The words of {@code /players}. */
enum PlayersWord implements Meaning {
    ALIAS,
    I_AM,
    RENAME,
    MERGE,
    UNMERGE,
    RECORD,
    VERSUS,
    /** Offers the names that its verb still lacks, as buttons. */
    PICK,
    INTO;

    static final Vocabulary VOCABULARY = Vocabulary.load(PlayersWord.class);

    /** How many names it takes as a verb. */
    int names() {
        return switch (this) {
            case ALIAS, RENAME, MERGE, VERSUS -> 2;
            case I_AM, UNMERGE, RECORD -> 1;
            case PICK, INTO -> 0;
        };
    }

    /** Whether all its names are known ones, which buttons can offer. */
    boolean isPicked() {
        return this != ALIAS && this != RENAME;
    }

    String spelling() {
        return VOCABULARY.wordsFor(this).get(0);
    }
}
