package dev.arbitro.core.chat;

/** Something that a player does in a chat. */
public sealed interface ChatAction {

    /**
     * Types a command.
     *
     * @param promptForText whether a command that came without its text goes on to ask for it
     */
    record Typed(String line, boolean promptForText) implements ChatAction {}

    /**
     * Says something that may answer their open dialogue.
     *
     * @param id the same if this answer comes again, or is edited
     */
    record Answer(String text, String id, Delivery delivery) implements ChatAction {}

    /** How an answer was given. */
    enum Delivery {
        /** To the bot. */
        DIRECT,
        /** As an ordinary message, which may not be meant for the bot. */
        PLAIN_MESSAGE,
        /** By changing an earlier message, which counts only if that was the last answer. */
        EDITED
    }

    /** Ends their open dialogue. */
    record Cancel() implements ChatAction {}

    /** Presses a button under a reply that shows this command line. */
    record Press(String commandLine, String change) implements ChatAction {}

    /** Tries a command out: the answer is text alone, and nothing changes. */
    record Preview(String line) implements ChatAction {}

    /** Has exceeded the rate limit, and is told once how long to wait. */
    record RateLimited(long seconds) implements ChatAction {}
}
