package dev.arbitro.platform.telegram.api;

import java.time.Duration;

/** Allows a burst of messages, and then one in each interval. Times are those of {@code BotClock.nanoTime}. */
final class TokenBucket {

    record Rate(int burst, Duration interval) {}

    private final long interval;
    private final long burstTime;

    /** When all the tokens taken so far will have come back. */
    private long fullAt;

    TokenBucket(Rate rate, long now) {
        this.interval = rate.interval().toNanos();
        this.burstTime = (rate.burst() - 1) * interval;
        this.fullAt = now;
    }

    boolean isFull(long now) {
        return fullAt - now <= 0;
    }

    Duration untilNextToken(long now) {
        return Duration.ofNanos(Math.max(0, fullAt - now - burstTime));
    }

    /** Takes the next token, and returns how long to wait before using it. */
    Duration take(long now) {
        Duration wait = untilNextToken(now);
        fullAt = (isFull(now) ? now : fullAt) + interval;
        return wait;
    }
}
