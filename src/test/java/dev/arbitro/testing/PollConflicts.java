package dev.arbitro.testing;

import dev.arbitro.platform.BotClock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;

/** How Telegram treats two pollers: a poll ends the one that waits with a 409, which is late if another was just sent. */
final class PollConflicts {

    private static final Duration DELAY = Duration.ofSeconds(3);

    private final BotClock clock;
    private CompletableFuture<Void> waiting = new CompletableFuture<>();
    private Instant lastConflict = Instant.EPOCH;

    PollConflicts(BotClock clock) {
        this.clock = clock;
    }

    /** Waits as the poll would. A poll that repeats an offset, as these all do, waits for at least three seconds. */
    boolean endsInConflict(int timeoutSeconds) {
        Duration timeout = Duration.ofSeconds(Math.max(timeoutSeconds, DELAY.toSeconds()));
        if (!clock.idle(endWaitingPoll(), timeout)) {
            return false;
        }
        if (followsAnotherConflict()) {
            clock.await(new CompletableFuture<>(), DELAY);
        }
        return true;
    }

    private synchronized CompletableFuture<Void> endWaitingPoll() {
        waiting.complete(null);
        waiting = new CompletableFuture<>();
        return waiting;
    }

    private synchronized boolean followsAnotherConflict() {
        boolean follows = clock.instant().isBefore(lastConflict.plus(DELAY));
        lastConflict = follows ? lastConflict : clock.instant();
        return follows;
    }
}
