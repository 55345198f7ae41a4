package dev.arbitro.platform.telegram.inbound;

import java.time.Duration;
import java.time.Instant;

/**
 * Decides which of two pollers stops. Each poll ends the other's with a 409, so they get conflicts in turn, and the
 * longer a copy has run, the more it tolerates. A single conflict is always tolerated, since somebody may have called
 * the API once by hand.
 */
public final class PollConflictPolicy {

    /** The older copy must poll again soon, so that the newer one meets its first conflict while it is new. */
    static final Duration PAUSE = Duration.ofMillis(250);

    /** Longer than the three seconds for which Telegram may hold back the newer copy's first conflict. */
    private static final Duration AGE_PER_CONFLICT = Duration.ofSeconds(4);

    private static final Duration RESET_AFTER = Duration.ofMinutes(1);

    private final Instant started;
    private Instant lastConflict = Instant.EPOCH;
    private long conflictsLeft;

    PollConflictPolicy(Instant started) {
        this.started = started;
    }

    boolean mustStopAfterConflict(Instant now) {
        if (now.isAfter(lastConflict.plus(RESET_AFTER))) {
            conflictsLeft = 1 + Duration.between(started, now).dividedBy(AGE_PER_CONFLICT);
        }
        lastConflict = now;
        return --conflictsLeft < 0;
    }
}
