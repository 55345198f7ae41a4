package dev.arbitro.core.log;

import java.time.Instant;

/**
 * One row of a game's log. It is never changed: an undo or a {@link Mend} is a later row.
 *
 * @param text what happened, in a form that the game's command defines and must go on reading
 * @param revision the chat's revision once it was added, which orders entries across games
 * @param source the id of the message or press that made it
 * @param message the number of that message in its chat, or 0 where messages have none
 */
public record LogEntry(
        String text, long revision, String source, long message, String user, String userName, Instant time) {

    public LogEntry saying(String other) {
        return new LogEntry(other, revision, source, message, user, userName, time);
    }

    /** For a row that a message caused, but did not say: no edit, reply or second delivery of that message finds it. */
    public LogEntry unsaid(String sourcePrefix) {
        return new LogEntry(text, revision, sourcePrefix + source, 0, user, userName, time);
    }
}
