package dev.arbitro.core.log;

import java.util.List;

/**
 * A game with all its entries, of which it has at least one.
 *
 * @param number counts the chat's games from 1, and is never used again
 * @param kind the command that reads its entries
 * @param channel the part of the chat where it is kept
 */
public record LoggedGame(int number, String kind, String channel, boolean isOpen, List<LogEntry> entries) {
    public LogEntry first() {
        return entries.get(0);
    }

    public LogEntry last() {
        return entries.get(entries.size() - 1);
    }
}
