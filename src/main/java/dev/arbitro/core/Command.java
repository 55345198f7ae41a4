package dev.arbitro.core;

import dev.arbitro.core.input.Input;
import java.util.Optional;

/** One thing that a player can ask. It keeps no state, and any method may throw {@link RefusalException}. */
public interface Command {

    Usage usage();

    /** The input is empty only for a command that {@link Usage.Trait#WORKS_BARE works bare}. */
    Outcome rule(Input input, Request request);

    /** Takes the answer to a {@link Question}. */
    default Outcome resume(String state, Input answer, Request request) {
        return rule(answer, request);
    }

    /**
     * Applies an action's change to the text of its reply's command line.
     *
     * @return the new text, without the command's name; empty for a change that this command does not know
     */
    default Optional<String> amend(Input input, String change) {
        return Optional.empty();
    }

    /** Helps with a text that is still being typed. */
    default Hints hints(Input input, Request request) {
        return Hints.NONE;
    }
}
