package dev.arbitro.core.store;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Which of the bot's messages answer which of the players', so that an edit or a button can correct them. */
public interface ReplyLinks {

    /** How long a link is kept, which is as long as Telegram lets a bot delete its message. */
    Duration KEPT = Duration.ofDays(2);

    /** What kind of message the first of a reply is. The names are stored. */
    enum Form {
        TEXT,
        PHOTO,
        /** It asks for an answer, and cannot be edited. */
        PROMPT
    }

    /** The message that asked. Only a digest of its text is kept. */
    record Asking(int message, String digest) {

        /** For a message whose text was not ruled on, so that any edit of it is news. */
        public static Asking unread(int message) {
            return new Asking(message, "");
        }
    }

    /**
     * One reply.
     *
     * @param messages the bot's message, and then any that a long reply runs on into
     * @param digest of what they show
     */
    record Link(Asking asking, List<Integer> messages, Form form, String digest) {}

    Optional<Link> findByAsking(ChatId chat, int message);

    Optional<Link> findByReply(ChatId chat, int message);

    /** Replaces any link from the same asking message. */
    void save(ChatId chat, Link link);
}
