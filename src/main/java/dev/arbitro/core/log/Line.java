package dev.arbitro.core.log;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An entry of a game, as the mends so far have left it. */
public final class Line {
    private final LogEntry logged;
    private final int row;
    private final int textRow;
    private final String text;
    private final @Nullable Line previous;
    private final int number;

    private Line(LogEntry logged, int row, int textRow, String text, @Nullable Line previous) {
        this.logged = logged;
        this.row = row;
        this.textRow = textRow;
        this.text = text;
        this.previous = previous;
        this.number = previous == null ? 1 : previous.number + 1;
    }

    static Line said(LogEntry logged, int row, String text, @Nullable Line previous) {
        return new Line(logged, row, row, text, previous);
    }

    /** The same entry, as the mend in that row played it again. */
    Line replayed(int mendRow, String other, @Nullable Line after) {
        return new Line(logged, row, mendRow, other, after);
    }

    /** The entry in this very place, if it had said something else. */
    public Line saying(String other) {
        return replayed(textRow, other, previous);
    }

    /** Who said it, and when. Its stored form is {@link #text}. */
    public LogEntry logged() {
        return logged;
    }

    /** Where in the log it was said, from 1. This stays while mends move it. */
    public int row() {
        return row;
    }

    /** Where in the log its present text is. */
    public int textRow() {
        return textRow;
    }

    public String text() {
        return text;
    }

    /** From 1 for the opening. */
    public int number() {
        return number;
    }

    /** The entry that it follows; or, if it no longer stands, the one that it last followed. */
    public Optional<Line> previous() {
        return Optional.ofNullable(previous);
    }
}
