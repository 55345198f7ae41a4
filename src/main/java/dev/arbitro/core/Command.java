package dev.arbitro.core;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.LoggedGame;
import java.util.List;
import java.util.Optional;

/** One thing that a player can ask. It keeps no state, and any method may throw {@link RefusalException}. */
public interface Command {
    Usage usage();

    /** The input is empty only for a command that {@link Usage.Trait#WORKS_BARE works bare}. */
    Outcome rule(Input input, Request request);

    /** Whether a text that came with no command, or with the wrong one, is meant for this one. It may still have faults. */
    default boolean recognizes(Input input, Request request) {
        return false;
    }

    /** Whether its grammar has this word, which may also be another command's name. */
    default boolean usesWord(String word) {
        return false;
    }

    /** Takes the answer to a {@link Question}. */
    default Outcome resume(String state, Input answer, Request request) {
        return rule(answer, request);
    }

    /**
     * Applies an action's change to the text of its reply's command line.
     *
     * @return the new text without the command's name, or with a slash a line of another command; empty for a change that this command does not know
     */
    default Optional<String> amend(Input input, String change) {
        return Optional.empty();
    }

    /**
     * Applies what a player wrote in reply to a ruling, such as {@code dora 2}, to the text of its command line.
     *
     * @return the texts that it may mean, likeliest first; none if it is only a remark
     */
    default List<String> correct(Input input, Input correction, Request request) {
        return List.of();
    }

    /** For a command that belongs to no {@link Game}, and so has nobody to list its settings. */
    default List<Setting<?>> settings() {
        return List.of();
    }

    /** Its keypad before the first tap, if its text can be entered that way. */
    default Optional<Keypad> keypad() {
        return Optional.empty();
    }

    /** All that one of its open games asks to have posted, in the past and to come. */
    default List<Post> posts(LoggedGame game, Request request) {
        return List.of();
    }

    /** Helps with a text that is still being typed. */
    default Hints hints(Input input, Request request) {
        return Hints.NONE;
    }
}
