package dev.arbitro.platform.telegram;

import java.time.Duration;
import java.time.Instant;

/**
 * Decides which of two pollers gives up. Each poll ends the other's with a conflict, so they get them in turn; the
 * newcomer, whose first comes at once, bears fewer. One conflict alone may be somebody's single look at the API.
 */
final class Rivalry {

    private static final Duration NEW_FOR = Duration.ofSeconds(2);
    private static final Duration FORGOTTEN_AFTER = Duration.ofMinutes(1);
    private static final int NEWCOMER_BEARS = 1;
    private static final int ESTABLISHED_BEARS = 4;

    private final Instant began;
    private Instant lastConflict = Instant.EPOCH;
    private int bearable;

    Rivalry(Instant began) {
        this.began = began;
    }

    boolean isLostAfterConflict(Instant now) {
        if (now.isAfter(lastConflict.plus(FORGOTTEN_AFTER))) {
            bearable = now.isBefore(began.plus(NEW_FOR)) ? NEWCOMER_BEARS : ESTABLISHED_BEARS;
        }
        lastConflict = now;
        return --bearable < 0;
    }
}
