package dev.arbitro.game.imports.sheet;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Vocabulary;
import java.util.List;

/** What a header's words say of its column. Of several, the first here holds: "game date" is a date. */
enum Role implements Meaning {
    /** Known to be of no use, and so no player's name either. */
    OTHER,
    NET,
    RESULT,
    BUY_IN,
    CASH_OUT,
    SCORE,
    /** The score; or beside one, the result. */
    POINTS,
    PLACE,
    /** When a player sat down. */
    JOINED,
    DATE,
    ID,
    SURNAME,
    NAME,
    SEAT,
    CURRENCY,
    GAME,
    TOTAL,
    EAST,
    SOUTH,
    WEST,
    NORTH,
    /** Names a seat by its order alone. */
    NUMBERED,
    /** Says nothing, as in "final score". */
    PLAIN,
    UNKNOWN;

    static final Vocabulary VOCABULARY = Vocabulary.load(Role.class);
    static final List<Role> WINDS = List.of(EAST, SOUTH, WEST, NORTH);

    /** Whether it tells how a player fared. */
    boolean isOutcome() {
        return this == NET || this == RESULT || this == CASH_OUT || this == SCORE || this == POINTS;
    }

    boolean isSeatAlone() {
        return this == NUMBERED || WINDS.contains(this);
    }
}
