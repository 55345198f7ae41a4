package dev.arbitro.core;

import dev.arbitro.core.text.Bundle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;

/**
 * A file that came with a command. It is fetched only when it is read.
 *
 * @param size as its platform declares it, or 0
 */
public record Upload(long size, Source source) {
    public static final Bundle WORDS = Bundle.of(Upload.class, "uploads");
    public static final int MAX_MEGABYTES = 4;

    /** How a command line names a file that the chat has kept for its buttons. */
    public static final Pattern REFERENCE = Pattern.compile("file:([0-9a-f]{10})\\b");

    public static final int MAX_BYTES = MAX_MEGABYTES << 20;

    /** Opens the content, at the platform's own address. */
    @FunctionalInterface
    public interface Source {
        InputStream open() throws IOException;
    }

    public static Upload of(byte[] content) {
        return new Upload(content.length, () -> new ByteArrayInputStream(content));
    }

    /** Refuses a file that is too large, or cannot be had. */
    public byte[] read() {
        requireSmall(size);
        try (InputStream in = source.open()) {
            byte[] content = in.readNBytes(MAX_BYTES + 1);
            requireSmall(content.length);
            return content;
        } catch (IOException unfetched) {
            // Its text may quote an address, and Telegram's hold the token.
            throw Refusal.of(CommonError.UNAVAILABLE, 0, WORDS.say("unfetched")).toException();
        }
    }

    private static void requireSmall(long bytes) {
        if (bytes > MAX_BYTES) {
            throw Refusal.of(CommonError.TOO_LONG, 0, WORDS.say("large", MAX_MEGABYTES))
                    .toException();
        }
    }
}
