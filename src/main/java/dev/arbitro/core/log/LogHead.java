package dev.arbitro.core.log;

/**
 * Where a chat's log stands.
 *
 * @param revision grows with every change. A change names the revision that it was worked out from, and is stored
 *     only if that still holds
 * @param games how many are stored
 */
public record LogHead(long revision, int lastGame, int games) {
    public static final LogHead EMPTY = new LogHead(0, 0, 0);
}
