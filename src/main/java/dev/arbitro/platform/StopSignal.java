package dev.arbitro.platform;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Tells waiting threads that it is time to stop. Unlike an interrupt, it never cuts a request in flight. */
public final class StopSignal {

    private final CountDownLatch raised = new CountDownLatch(1);

    private final BotClock clock;

    public StopSignal(BotClock clock) {
        this.clock = clock;
    }

    public void raise() {
        raised.countDown();
    }

    public boolean isRaised() {
        return raised.getCount() == 0;
    }

    /** Waits, and returns false if the signal or an interrupt cut the wait short. */
    public boolean pause(Duration time) {
        try {
            return !raised.await(clock.inRealTime(time).toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
