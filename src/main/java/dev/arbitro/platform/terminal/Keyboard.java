package dev.arbitro.platform.terminal;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Where typed lines come from. */
interface Keyboard extends Closeable {

    /** The next line, or null once there will be no more. */
    @Nullable
    String read(String prompt) throws IOException;

    /** Shows something while a line may be half typed. */
    default void printAbove(String text, Stdio stdio) throws IOException {
        stdio.println(text);
    }

    @Override
    default void close() throws IOException {}
}
