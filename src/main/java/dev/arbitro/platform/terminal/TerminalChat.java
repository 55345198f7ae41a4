package dev.arbitro.platform.terminal;

import dev.arbitro.core.chat.Ask;
import dev.arbitro.core.chat.Desk;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.input.Line;
import dev.arbitro.core.store.ChatId;
import dev.arbitro.core.text.Language;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The chat in a terminal: the same commands, settings and dialogues as the bots have. */
public final class TerminalChat {

    private static final Set<String> FAREWELLS = Set.of("quit", "exit", "esci");

    private final Desk desk;
    private final Sender sender;
    private final Stdio stdio;
    private final Path history;

    /** Where typed lines come from. */
    interface Keyboard extends Closeable {

        /** The next line, or null once there will be no more. */
        @Nullable
        String read(String prompt) throws IOException;

        @Override
        default void close() throws IOException {}
    }

    public TerminalChat(Desk desk, Language language, Stdio stdio, Path history) {
        this.desk = desk;
        this.stdio = stdio;
        this.history = history;
        // Terminals share their settings, but each has its own dialogue.
        String user = Long.toString(ProcessHandle.current().pid());
        this.sender = new Sender(new ChatId("terminal", "local"), user, language, true, Map.of());
    }

    public void run() throws IOException {
        if (stdio.isTerminal()) {
            stdio.println(TerminalText.WORDS.say("chat.welcome").plain(sender.language()));
        }
        try (Keyboard keyboard = keyboard()) {
            converse(keyboard);
        }
    }

    private Keyboard keyboard() throws IOException {
        if (stdio.isTerminal()) {
            return LineEditor.onSystemTerminal(new Completion(desk, sender), history);
        }
        BoundedLines lines = new BoundedLines(stdio.in());
        return prompt -> lines.next();
    }

    void converse(Keyboard keyboard) throws IOException {
        Optional<Response.Prompt> open = Optional.empty();
        while (true) {
            String line = keyboard.read(open.map(prompt -> prompt.label() + " ").orElse("> "));
            if (line == null || FAREWELLS.contains(Line.of(line).name())) {
                return;
            }
            if (!line.isBlank()) {
                boolean answers = open.isPresent() && !Line.opensWithSlash(line);
                Response response = desk.respond(
                        sender,
                        answers
                                ? new Ask.Answer(line, Long.toString(System.nanoTime()), Ask.Manner.DIRECT)
                                : new Ask.Typed(line, false));
                stdio.println(TerminalText.of(stdio).format(response.page(), response.kind() == Response.Kind.REFUSAL)
                        + "\n");
                open = response.prompt();
            }
        }
    }
}
