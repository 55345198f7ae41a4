package dev.arbitro.platform;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A clock in UTC that can also be waited on. Back-off, throttling and periodic work go by it, so a test can move it. */
public class BotClock extends Clock {

    public static final BotClock SYSTEM = new BotClock();

    protected BotClock() {}

    @Override
    public Instant instant() {
        return Instant.now();
    }

    /** For measuring intervals: unlike {@link #instant}, it never goes back. */
    public long nanoTime() {
        return System.nanoTime();
    }

    /** Waits for an event to succeed or fail. Returns false if the limit came first, and true if interrupted. */
    public boolean await(CompletableFuture<?> event, Duration limit) {
        try {
            event.get(limit.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            return false;
        } catch (ExecutionException | CancellationException failed) {
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return true;
    }

    /** As {@link #await}, for a wait that holds nobody up, such as that between two rounds of maintenance. */
    public boolean idle(CompletableFuture<?> event, Duration limit) {
        return await(event, limit);
    }

    @Override
    public final ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public final Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException("a bot keeps its time in UTC");
    }
}
