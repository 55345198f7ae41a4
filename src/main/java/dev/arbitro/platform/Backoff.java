package dev.arbitro.platform;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** Exponential back-off: pauses that double from a quarter of a second up to half a minute. */
public final class Backoff {

    private static final Duration FIRST = Duration.ofMillis(250);
    private static final Duration MAX = Duration.ofSeconds(30);

    private Duration next = FIRST;

    public Duration next() {
        Duration pause = next;
        next = Collections.min(List.of(pause.multipliedBy(2), MAX));
        return pause;
    }

    public void reset() {
        next = FIRST;
    }
}
