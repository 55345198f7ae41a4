package dev.arbitro.testing;

import dev.arbitro.platform.BotClock;
import java.time.Duration;
import java.time.Instant;

/** A bot's clock that moves only when told to, for code that is asked how long to wait and does not wait itself. */
public final class SteppedClock implements BotClock {

    private Duration elapsed = Duration.ZERO;

    public void advance(Duration time) {
        elapsed = elapsed.plus(time);
    }

    @Override
    public Instant now() {
        return Instant.EPOCH.plus(elapsed);
    }

    @Override
    public long nanoTime() {
        return elapsed.toNanos();
    }

    @Override
    public Duration inRealTime(Duration time) {
        throw new UnsupportedOperationException("nothing may wait by this clock");
    }
}
