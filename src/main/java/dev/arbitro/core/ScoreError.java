package dev.arbitro.core;

/** The error codes of the commands that keep score. */
public enum ScoreError implements ErrorCode {
    NOTHING_OPEN,
    PLAYER_COUNT,
    BAD_PLAYER,
    UNBALANCED,
    /** A button or an edit is about an entry that is no longer the latest. */
    OUT_OF_DATE,
    LIMIT_REACHED
}
