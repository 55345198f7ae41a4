package dev.arbitro.game.standings.reading;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Vocabulary;

/** The words of {@code /standings}. */
enum StandingsWord implements Meaning {
    EXPORT,
    REMOVE,
    UNDO_IMPORT,
    FORGET,
    CONFIRM,
    SEASON,
    THIS_SEASON,
    LAST_SEASON,
    START,
    END,
    GAMES,
    NIGHTS,
    LAST_GAME,
    GAME,
    NIGHT,
    PLAYER,
    VERSUS,
    SINCE,
    UNTIL,
    ALL_TIME,
    MIN,
    BY,
    PAGE;

    static final Vocabulary VOCABULARY = Vocabulary.load(StandingsWord.class);
}
