package dev.arbitro.core;

import dev.arbitro.core.input.CommandLine;
import java.util.Set;

/** Where a dialogue stands: the command that asked, and its {@link Question#state()}. */
public record Dialogue(String command, String state) {
    private static final Set<String> CANCEL_WORDS = Set.of("cancel", "annulla");

    /** Whether the line is {@code /cancel}, which ends a dialogue and so is not one of the referee's commands. */
    public static boolean isCancelledBy(String line) {
        CommandLine read = CommandLine.of(line);
        return CANCEL_WORDS.contains(read.name()) && read.input().isEmpty();
    }
}
