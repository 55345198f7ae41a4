package dev.arbitro.platform.terminal;

import dev.arbitro.core.input.CommandLine;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads lines of any length in constant memory, by keeping only as much of each as shows it to be too long. */
final class BoundedLines {

    private final Reader reader;
    private final char[] buffer = new char[1 << 16];
    private final StringBuilder line = new StringBuilder();

    private int at;
    private int filled;
    private int lastBreak = -1;
    private boolean afterReturn;

    BoundedLines(Reader reader) {
        this.reader = reader;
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
            while (at < filled && !isBreak(buffer[at])) {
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

    /** Whether {@link #next} would return a line without waiting for input. */
    boolean hasLineReady() {
        return at < lastBreak || (at == lastBreak && !(afterReturn && buffer[at] == '\n'));
    }

    private static boolean isBreak(char c) {
        return c == '\n' || c == '\r';
    }

    /** That includes UTF-8's byte order mark. */
    private static boolean isInvisible(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }

    private void keep(int from, int to) {
        int start = from;
        while (line.isEmpty() && start < to && isInvisible(buffer[start])) {
            start++;
        }
        line.append(buffer, start, Math.min(to - start, CommandLine.MAX_LINE_LENGTH + 1 - line.length()));
    }

    private boolean refill() throws IOException {

        at = 0;
        filled = reader.read(buffer);
        lastBreak = filled - 1;
        while (lastBreak >= 0 && !isBreak(buffer[lastBreak])) {
            lastBreak--;
        }
        return filled > 0;
    }
}
