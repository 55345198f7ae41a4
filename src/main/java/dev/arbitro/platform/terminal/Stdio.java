package dev.arbitro.platform.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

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

    public void print(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
        out.flush();
    }

    public void println(String text) throws IOException {
        print(text + "\n");
    }
}
