package dev.arbitro.platform;

import java.time.Duration;
import java.time.Instant;

/** Time as a bot sees it. Back-off, throttling and periodic work all wait by it, so a test can make them pass quickly. */
public interface BotClock {
    BotClock SYSTEM = new BotClock() {
        @Override
        public Instant now() {
            return Instant.now();
        }

        @Override
        public long nanoTime() {
            return System.nanoTime();
        }

        @Override
        public Duration inRealTime(Duration time) {
            return time;
        }
    };

    Instant now();

    /** For measuring intervals: unlike {@link #now}, it never goes back. */
    long nanoTime();

    /** How long a thread must sleep for this much time to pass. */
    Duration inRealTime(Duration time);
}
