package dev.arbitro.platform;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Tells waiting threads that it is time to stop. Unlike an interrupt, it never cuts a request in flight. */
public final class StopSignal {

    private final CompletableFuture<Void> raised = new CompletableFuture<>();

    private final BotClock clock;

    public StopSignal(BotClock clock) {
        this.clock = clock;
    }

    public void raise() {
        raised.complete(null);
    }

    public boolean isRaised() {
        return raised.isDone();
    }

    /** Waits, and returns false if the signal or an interrupt cut the wait short. */
    public boolean pause(Duration time) {
        return !clock.await(raised, time);
    }

    /** As {@link #pause}, between two rounds of background work. */
    public boolean idle(Duration time) {
        return !clock.idle(raised, time);
    }
}
