package dev.arbitro.platform.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Objects;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Asks for a secret. Java's own console hides it only if the output is a terminal too, which under {@code | tee} it is not. */
public final class HiddenInput {

    private HiddenInput() {}

    /** The next line, or the empty string. The question ends in a promise not to show it only where that can be kept. */
    public static String ask(Stdio stdio, String question) throws IOException {
        Optional<Terminal> keyboard = keyboard();
        try {
            keyboard.ifPresent(terminal -> terminal.echo(false));
            stdio.print(question + (keyboard.isPresent() ? ". It will not be shown: " : ": "));
            String line = new BufferedReader(new InputStreamReader(stdio.in(), UTF_8)).readLine();
            stdio.println("");
            return Objects.requireNonNullElse(line, "");
        } finally {
            if (keyboard.isPresent()) {
                keyboard.get().close();
            }
        }
    }

    /** The terminal that standard input comes from. Its echo comes back when it is closed, or the process ends. */
    private static Optional<Terminal> keyboard() throws IOException {
        try {
            return Optional.of(TerminalBuilder.builder()
                    .systemOutput(TerminalBuilder.SystemOutput.ForcedSysErr)
                    .nativeSignals(false)
                    .graphemeCluster(false)
                    .paused(true)
                    .dumb(false)
                    .build());
        } catch (IllegalStateException noTerminal) {
            return Optional.empty();
        }
    }
}
