package dev.arbitro.core.text;

/** A run of characters in one style. It holds no markup: an adapter escapes all of it. */
public record Span(String text, boolean bold, boolean code) {

    static Span plain(String text) {
        return new Span(text, false, false);
    }

    Span withText(String other) {
        return new Span(other, bold, code);
    }

    Span asBold() {
        return new Span(text, true, code);
    }

    Span asCode() {
        return new Span(text, bold, true);
    }
}
