package dev.arbitro.core.text;

/** A run of characters in one style. It holds no markup: an adapter escapes all of it. */
public record Span(String text, boolean bold, boolean code, boolean struck) {

    public Span(String text, boolean bold, boolean code) {
        this(text, bold, code, false);
    }

    static Span plain(String text) {
        return new Span(text, false, false);
    }

    Span withText(String other) {
        return new Span(other, bold, code, struck);
    }

    Span asBold() {
        return new Span(text, true, code, struck);
    }

    Span asCode() {
        return new Span(text, bold, true, struck);
    }
}
