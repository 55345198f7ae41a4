package dev.arbitro.testing;

import dev.arbitro.platform.BotClock;
import java.time.Duration;
import java.time.Instant;

/** A bot's clock that runs twenty times as fast as the real one, so that no test waits through a real back-off. */
public final class FastClock implements BotClock {
    private static final int SPEED = 20;

    private final Instant start = Instant.now();
    private final long startNanos = System.nanoTime();

    @Override
    public Instant now() {
        return start.plusNanos(nanoTime());
    }

    @Override
    public long nanoTime() {
        return SPEED * (System.nanoTime() - startNanos);
    }

    @Override
    public Duration inRealTime(Duration time) {
        return time.dividedBy(SPEED);
    }
}
