package dev.arbitro.core.log;

/**
 * Where a chat's log stands.
 *
 * @param revision grows with every change. A change names the revision that it was worked out from, and is stored
 *     only if that still holds
 * @param games how many are stored
 * @param changedAt the time of the latest change, in milliseconds
 * @param sealedMessage the latest message when something was last removed, merged or forgotten. What those up to it did
 *     may have left no trace, so editing one can only correct an entry that it still has
 * @param unstampedRevision the boards of entries up to this revision may have buttons with no stamp
 */
public record LogHead(
        long revision, int lastGame, int games, long changedAt, long sealedMessage, long unstampedRevision) {

    public static final LogHead EMPTY = new LogHead(0, 0, 0, 0, 0, 0);

    /** Names this state. The revision alone would not: it comes round again once a backup is restored. */
    public long stamp() {
        return revision + changedAt;
    }
}
