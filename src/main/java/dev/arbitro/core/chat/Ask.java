package dev.arbitro.core.chat;

/** Something that a player does in a chat. */
public sealed interface Ask {

    /**
     * Types a command.
     *
     * @param promptForText whether a command that came without its text goes on to ask for it
     */
    record Typed(String line, boolean promptForText) implements Ask {}

    /**
     * Says something that may answer their open dialogue.
     *
     * @param id the same if this answer comes again, or is edited
     */
    record Answer(String text, String id, Manner manner) implements Ask {}

    /** How an answer was given. */
    enum Manner {
        /** To the bot. */
        DIRECT,
        /** In its hearing, so it may be chatter. */
        OVERHEARD,
        /** By changing an earlier message, which counts only if that was the last answer. */
        EDITED
    }

    /** Ends their open dialogue. */
    record Cancel() implements Ask {}

    /** Presses a button under a reply that shows this command line. */
    record Press(String commandLine, String change) implements Ask {}

    /** Tries a command out: the answer is text alone, and nothing changes. */
    record Preview(String line) implements Ask {}

    /** Has asked too often, and is told once how long to wait. */
    record TooOften(long seconds) implements Ask {}
}
