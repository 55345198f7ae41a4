package dev.arbitro.platform.discord;

import java.time.Duration;

/**
 * Discord's count of the sessions that may still be started today. At zero it resets the bot's token, so a restart
 * loop must slow down before that. The count is Discord's own, and so holds across restarts and copies.
 */
record IdentifyBudget(int total, int remaining, Duration untilReset) {

    /** Never spent, so that copies that look at the same moment cannot reach zero between them. */
    private static final int RESERVE = 20;

    /** Nothing for the first fifth of the day's sessions; after that, the rest are spread over the time left. */
    Duration pause() {
        if (remaining > total - total / 5) {
            return Duration.ZERO;
        }
        return remaining <= RESERVE ? untilReset : untilReset.dividedBy(remaining - RESERVE);
    }
}
