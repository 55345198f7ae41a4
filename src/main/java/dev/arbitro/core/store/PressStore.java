package dev.arbitro.core.store;

import dev.arbitro.core.ChatId;
import java.time.Duration;
import java.util.List;

/** The presses on each message. A press brings the line that its message showed, which may be several presses behind. */
public interface PressStore {
    /** As long as Telegram may deliver a press again. */
    Duration KEPT = Duration.ofDays(1);

    /**
     * One press, and the message's command line before and after it.
     *
     * @param source the same whenever the platform delivers this press
     */
    record Press(String source, String before, String after) {}

    /** Oldest first. */
    List<Press> on(ChatId chat, String message);

    /** Does nothing if it has this press already. */
    void add(ChatId chat, String message, Press press);

    /** For a message that was changed by something other than a press. */
    void forget(ChatId chat, String message);
}
