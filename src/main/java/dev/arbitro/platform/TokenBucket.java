package dev.arbitro.platform;

import java.time.Duration;

/** Allows a burst, and then one in each interval. Times are nanoseconds, all by the same clock. */
public final class TokenBucket {

    public record Rate(int burst, Duration interval) {}

    private final long interval;
    private final long burstTime;

    /** When all the tokens taken so far will have come back. */
    private long fullAt;

    public TokenBucket(Rate rate, long now) {
        this.interval = rate.interval().toNanos();
        this.burstTime = (rate.burst() - 1) * interval;
        this.fullAt = now;
    }

    public boolean isFull(long now) {
        return fullAt - now <= 0;
    }

    public Duration untilNextToken(long now) {
        return Duration.ofNanos(Math.max(0, fullAt - now - burstTime));
    }

    /** Takes the next token, and returns how long to wait before using it. */
    public Duration take(long now) {
        Duration wait = untilNextToken(now);
        fullAt = (isFull(now) ? now : fullAt) + interval;
        return wait;
    }
}
