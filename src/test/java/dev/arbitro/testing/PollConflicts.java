package dev.arbitro.testing;

import dev.arbitro.platform.BotClock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** How Telegram treats two pollers: a poll ends the one that waits with a 409, which is late if another was just sent. */
final class PollConflicts {

    private static final Duration DELAY = Duration.ofSeconds(3);

    private final BotClock clock;
    private CountDownLatch waiting = new CountDownLatch(1);
    private Instant lastConflict = Instant.EPOCH;

    PollConflicts(BotClock clock) {
        this.clock = clock;
    }

    /** Waits as the poll would. A poll that repeats an offset, as these all do, waits for at least three seconds. */
    boolean endsInConflict(int timeoutSeconds) throws InterruptedException {
        Duration timeout = Duration.ofSeconds(Math.max(timeoutSeconds, DELAY.toSeconds()));
        if (!endWaitingPoll().await(clock.inRealTime(timeout).toNanos(), TimeUnit.NANOSECONDS)) {
            return false;
        }
        if (followsAnotherConflict()) {
            Thread.sleep(clock.inRealTime(DELAY).toMillis());
        }
        return true;
    }

    private synchronized CountDownLatch endWaitingPoll() {
        waiting.countDown();
        waiting = new CountDownLatch(1);
        return waiting;
    }

    private synchronized boolean followsAnotherConflict() {
        boolean follows = clock.now().isBefore(lastConflict.plus(DELAY));
        lastConflict = follows ? lastConflict : clock.now();
        return follows;
    }
}
