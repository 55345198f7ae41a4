package dev.arbitro.platform.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import org.jline.reader.Completer;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** Line editing, history and completion, from JLine. */
final class LineEditor implements Keyboard {

    private static final int LINES_OF_HISTORY = 500;

    private final LineReader reader;

    LineEditor(Terminal terminal, Completer completer, Path history) {
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .completer(completer)
                // This is no shell: "Kyne's Peace" opens no quotation, and "dah!" recalls nothing.
                .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .variable(LineReader.HISTORY_FILE, history)
                .variable(LineReader.HISTORY_FILE_SIZE, LINES_OF_HISTORY)
                .build();
    }

    static LineEditor onSystemTerminal(Completer completer, Path history) throws IOException {
        return new LineEditor(
                TerminalBuilder.builder().encoding(UTF_8).dumb(true).build(), completer, history);
    }

    @Override
    public @Nullable String read(String prompt) {
        try {
            return reader.readLine(prompt);
        } catch (UserInterruptException controlC) {
            // As in a shell it drops the line, and on an empty one it leaves.
            return controlC.getPartialLine().isEmpty() ? null : "";
        } catch (EndOfFileException controlD) {
            return null;
        }
    }

    /** The line that is being typed is drawn again below it. */
    @Override
    public void printAbove(String text, Stdio stdio) {
        reader.printAbove(text + "\n");
    }

    @Override
    public void close() throws IOException {
        reader.getTerminal().close();
    }
}
