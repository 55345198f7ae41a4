package dev.arbitro.core;

import java.util.Optional;

/**
 * What a platform knows about a message besides its text.
 *
 * @param senderName for a game's history; empty where there is none
 * @param message its number, which grows within a chat and stays through edits; 0 where messages have none
 * @param isEdit whether it takes the place of what that message said before
 * @param repliedLine the command line of the bot's message that it replies to, or empty
 */
public record Envelope(
        String senderName, long message, boolean isEdit, String repliedLine, Optional<Upload> file, Posting posting) {
    public static final Envelope NONE = from("");

    public Envelope(String senderName, long message, boolean isEdit, String repliedLine) {
        this(senderName, message, isEdit, repliedLine, Optional.empty(), Posting.POSSIBLE);
    }

    public Envelope with(Optional<Upload> other) {
        return new Envelope(senderName, message, isEdit, repliedLine, other, posting);
    }

    public Envelope with(Posting other) {
        return new Envelope(senderName, message, isEdit, repliedLine, file, other);
    }

    public static Envelope from(String senderName) {
        return new Envelope(senderName, 0, false, "");
    }
}
