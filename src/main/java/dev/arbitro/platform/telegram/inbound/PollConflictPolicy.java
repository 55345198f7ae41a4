package dev.arbitro.platform.telegram.inbound;

import java.time.Duration;
import java.time.Instant;

/**
 * Decides which of two pollers stops. Each poll ends the other's with a 409, so they get conflicts in turn. A copy whose
 * first conflict comes right after its start is the newer one, and tolerates fewer. A single conflict is always
 * tolerated, since somebody may have called the API once by hand.
 */
public final class PollConflictPolicy {
    private static final Duration NEW_FOR = Duration.ofSeconds(2);
    private static final Duration RESET_AFTER = Duration.ofMinutes(1);
    private static final int MAX_CONFLICTS_IF_NEW = 1;
    private static final int MAX_CONFLICTS_IF_ESTABLISHED = 4;

    private final Instant started;
    private Instant lastConflict = Instant.EPOCH;
    private int conflictsLeft;

    public PollConflictPolicy(Instant started) {
        this.started = started;
    }

    public boolean mustStopAfterConflict(Instant now) {
        if (now.isAfter(lastConflict.plus(RESET_AFTER))) {
            conflictsLeft = now.isBefore(started.plus(NEW_FOR)) ? MAX_CONFLICTS_IF_NEW : MAX_CONFLICTS_IF_ESTABLISHED;
        }
        lastConflict = now;
        return --conflictsLeft < 0;
    }
}
