package dev.arbitro.platform.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Reader;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/**
 * The process's streams. Text goes out in UTF-8 whatever the locale.
 *
 * @param isTerminal whether a person is typing and watching
 */
public record Stdio(InputStream in, OutputStream out, PrintStream err, boolean isTerminal) {

    @SuppressWarnings("SystemConsoleNull") // Null without a terminal on Java 17 and 25 alike.
    public static Stdio ofProcess() {
        return new Stdio(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                System.console() != null);
    }

    /** Reads a file as editors save it: as UTF-16 if it opens with that byte order mark, and else as UTF-8. */
    public static Reader textOf(InputStream file) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(file)
                .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(in, Charsets.toCharset(in.getBOMCharsetName(), UTF_8));
    }

    /** What is typed or piped in. */
    Reader typed() {
        return new InputStreamReader(in, UTF_8);
    }

    public void print(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
        out.flush();
    }

    public void println(String text) throws IOException {
        print(text + "\n");
    }
}
