package dev.arbitro.core.chat;

import java.util.Optional;

/** Something that a player does in a chat. */
public sealed interface ChatAction {

    /**
     * Types a command.
     *
     * @param promptForText whether a command that came without its text goes on to ask for it
     */
    record Typed(String line, boolean promptForText) implements ChatAction {}

    /**
     * Says something that is not a command.
     *
     * @param id the same if this answer comes again, or is edited
     * @param repliedLine the command line of the message that it replies to, or the bare command of a refusal
     * @param isAlone whether the chat is with the bot alone, so that anything said is meant for it
     * @param message the id of the message that it replies to, if the response is going to take its place
     */
    record Answer(
            String text,
            String id,
            Delivery delivery,
            Optional<String> repliedLine,
            boolean isAlone,
            Optional<String> message)
            implements ChatAction {
        /** An answer that can only be for the open dialogue. */
        public static Answer toDialogue(String text, String id) {
            return new Answer(text, id, Delivery.DIRECT, Optional.empty(), false, Optional.empty());
        }
    }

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

    /**
     * Presses a button under a reply that shows this command line.
     *
     * @param message the id of that reply, if the answer is going to take its place
     */
    record Press(String commandLine, String change, Optional<String> message) implements ChatAction {}

    /** Tries a command out: the answer is text alone, and nothing changes. */
    record Preview(String line) implements ChatAction {}

    /** Has exceeded the rate limit, and is told once how long to wait. */
    record RateLimited(long seconds) implements ChatAction {}
}
