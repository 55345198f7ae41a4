package dev.arbitro.platform.terminal;

import dev.arbitro.core.Referee;
import dev.arbitro.core.input.Decoding;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads lines of any length in constant memory, by keeping only as much of each as shows it to be too long. */
final class BoundedLines {

    private final InputStream in;
    private final Flushable beforeWaiting;
    private final char[] buffer = new char[1 << 16];
    private final StringBuilder line = new StringBuilder();
    private @Nullable Reader reader;
    private int at;
    private int filled;
    private boolean afterReturn;

    /** Flushes before each read, so that a program on the other end of a pipe gets its answers. */
    BoundedLines(InputStream in, Flushable beforeWaiting) {
        this.in = in;
        this.beforeWaiting = beforeWaiting;
    }

    /** The next line without its indentation, or null at the end. A line ends in LF, CRLF or CR. */
    @Nullable
    String next() throws IOException {
        line.setLength(0);
        while (at < filled || refill()) {
            if (afterReturn && buffer[at] == '\n') {
                at++;
            }
            afterReturn = false;
            int start = at;
            while (at < filled && buffer[at] != '\n' && buffer[at] != '\r') {
                at++;
            }
            keep(start, at);
            if (at < filled) {
                afterReturn = buffer[at++] == '\r';
                return line.toString();
            }
        }
        return line.isEmpty() ? null : line.toString();
    }

    private void keep(int from, int to) {
        int start = from;
        while (line.isEmpty() && start < to && Decoding.isInvisible(buffer[start])) {
            start++;
        }
        line.append(buffer, start, Math.min(to - start, Referee.LONGEST_LINE + 1 - line.length()));
    }

    private boolean refill() throws IOException {
        beforeWaiting.flush();
        if (reader == null) {
            reader = Decoding.reader(in);
        }
        at = 0;
        filled = reader.read(buffer);
        return filled > 0;
    }
}
