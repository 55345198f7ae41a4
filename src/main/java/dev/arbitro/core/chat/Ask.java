package dev.arbitro.core.chat;

/** Something that a player does in a chat. */
public sealed interface Ask {

    /**
     * Types a command.
     *
     * @param promptForText whether a command that came without its text goes on to ask for it
     */
    record Typed(String line, boolean promptForText) implements Ask {}

    /** Says something that may answer their open dialogue. */
    record Answer(String text) implements Ask {}

    /** Ends their open dialogue. */
    record Cancel() implements Ask {}

    /** Presses a button under a reply that shows this command line. */
    record Press(String commandLine, String change) implements Ask {}

    /** Tries a command out: the answer is text alone, and nothing changes. */
    record Preview(String line) implements Ask {}

    /** Has asked too often, and is told once how long to wait. */
    record TooOften(long seconds) implements Ask {}
}
