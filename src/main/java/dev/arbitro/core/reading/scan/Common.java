package dev.arbitro.core.reading.scan;

/** The words and marks that mean the same in every command. */
public enum Common implements Meaning {
    /** {@code please}, {@code lol}, an emoji. No grammar sees it. */
    COURTESY,
    /** An article, a colon, or a word that only links two others. No grammar sees it. */
    FILLER,
    AND,
    /** Also a semicolon, a line break or the end of a sentence. */
    COMMA,
    OPEN_BRACKET,
    CLOSE_BRACKET,
    QUOTE,
    PLUS,
    /** A minus, a hyphen or a dash. */
    MINUS,
    TIMES,
    SLASH,
    PERCENT,
    /** Digits alone, however many. */
    DIGITS,
    MENTION,
    NOT,
    EXCEPT,
    ONLY,
    EVERYONE,
    NOBODY,
    EACH,
    ME,
    /** A word that opens a question. */
    ASKS;

    @Override
    public boolean isIdle() {
        return switch (this) {
            case COURTESY, FILLER, AND, COMMA, OPEN_BRACKET, CLOSE_BRACKET, QUOTE -> true;
            default -> false;
        };
    }
}
