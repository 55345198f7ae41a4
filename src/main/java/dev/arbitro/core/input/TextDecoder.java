package dev.arbitro.core.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;

/** Reads text files as editors save them: UTF-8 with or without a byte order mark, or UTF-16 with one. */
public final class TextDecoder {

    private TextDecoder() {}

    /** Waits for the first byte, and for a second only if the first may open a mark. */
    public static Reader reader(InputStream stream) throws IOException {
        PushbackInputStream in = new PushbackInputStream(stream, 1);
        int first = in.read();
        if (first >= 0) {
            in.unread(first);
        }
        // Neither byte occurs in UTF-8, and Java's UTF-16 takes its byte order from the mark.
        return new InputStreamReader(in, first == 0xFE || first == 0xFF ? StandardCharsets.UTF_16 : UTF_8);
    }

    /** Whether the character shows nothing. That includes UTF-8's byte order mark. */
    public static boolean isInvisible(char c) {
        return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT));
    }
}
