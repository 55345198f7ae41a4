package dev.arbitro.core.store;

import dev.arbitro.core.ChatId;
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
        /** It is replaced, and never edited. */
        FILE,
        /** It asks for an answer, and cannot be edited. */
        PROMPT
    }

    /** The message that asked. Only a digest of its text is kept. */
    record SourceMessage(int message, String digest) {

        /** For a message whose text was not ruled on, so that any edit of it counts as a change. */
        public static SourceMessage unread(int message) {
            return new SourceMessage(message, "");
        }
    }

    /**
     * One reply.
     *
     * @param messages the bot's message, and then any that continue a long reply
     * @param digest of what they show
     */
    record Link(SourceMessage source, List<Integer> messages, Form form, String digest) {

        private static final List<Integer> NO_MESSAGE = List.of(0);

        /** For a message that was answered together with others. */
        public static Link withoutOwnReply(SourceMessage source) {
            return new Link(source, NO_MESSAGE, Form.TEXT, "");
        }

        public boolean hasOwnReply() {
            return !messages.equals(NO_MESSAGE);
        }
    }

    Optional<Link> findBySource(ChatId chat, int message);

    Optional<Link> findByReply(ChatId chat, int message);

    /** Replaces any link from the same asking message. */
    void save(ChatId chat, Link link);
}
