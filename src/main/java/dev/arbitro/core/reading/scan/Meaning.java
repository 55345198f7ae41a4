package dev.arbitro.core.reading.scan;

/** What a term may stand for. A game adds its own: an enum of keywords, and records for its tiles or cards. */
public interface Meaning {

    /** Whether a line means the same without it, so that a grammar may leave it unused. */
    default boolean isIdle() {
        return false;
    }

    /** Whether it is a game's notation, such as tiles or cards. Neither a capital nor quotes make that a name. */
    default boolean isNotation() {
        return false;
    }
}
