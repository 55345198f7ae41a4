package dev.arbitro.core.text;

import java.time.Instant;
import java.util.Optional;

/**
 * A run of characters in one style. It holds no markup: an adapter escapes all of it.
 *
 * @param countdown a time that a platform may count down to, in place of the text
 */
public record Span(String text, boolean bold, boolean code, boolean struck, Optional<Instant> countdown) {

    public Span(String text, boolean bold, boolean code) {
        this(text, bold, code, false, Optional.empty());
    }

    static Span plain(String text) {
        return new Span(text, false, false);
    }

    boolean hasStyleOf(Span other) {
        return bold == other.bold && code == other.code && struck == other.struck && countdown.equals(other.countdown);
    }

    Span withText(String other) {
        return new Span(other, bold, code, struck, countdown);
    }

    Span withStyle(boolean isBold, boolean isCode) {
        return new Span(text, isBold, isCode, struck, countdown);
    }

    Span asStruck() {
        return new Span(text, false, code, true, countdown);
    }
}
