package dev.arbitro.testing;

import dev.arbitro.platform.BotClock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A clock that moves only when told to. Whoever waits by it wakes when it is moved far enough. */
public final class TestClock extends BotClock {

    private static final Instant START = Instant.parse("2030-01-01T20:00:00Z");

    private record Wait(long end, boolean isIdle, CompletableFuture<Void> over) {}

    private final List<Wait> waits = new ArrayList<>();
    private long now;

    public synchronized void advance(Duration time) {
        now += time.toNanos();
        waits.stream()
                .filter(wait -> wait.end() <= now)
                .forEach(wait -> wait.over().complete(null));
        waits.removeIf(wait -> wait.over().isDone());
    }

    /** As {@link Eventually#get}, while the clock jumps over each wait that holds something up. */
    public <T> T runUntilFound(String what, Supplier<Optional<T>> attempt) {
        return Eventually.get(
                what,
                () -> attempt.get().or(() -> {
                    skipNextWait();
                    return Optional.empty();
                }));
    }

    public void runUntil(String what, BooleanSupplier condition) {
        runUntilFound(what, () -> Optional.of(condition.getAsBoolean()).filter(holds -> holds));
    }

    private synchronized void skipNextWait() {
        waits.stream()
                .filter(wait -> !wait.isIdle() && !wait.over().isDone())
                .mapToLong(Wait::end)
                .min()
                .ifPresent(end -> advance(Duration.ofNanos(end - now)));
    }

    @Override
    public Instant instant() {
        return START.plusNanos(nanoTime());
    }

    @Override
    public synchronized long nanoTime() {
        return now;
    }

    @Override
    public boolean await(CompletableFuture<?> event, Duration limit) {
        return waitFor(event, limit, false);
    }

    @Override
    public boolean idle(CompletableFuture<?> event, Duration limit) {
        return waitFor(event, limit, true);
    }

    private boolean waitFor(CompletableFuture<?> event, Duration limit, boolean isIdle) {
        CompletableFuture<Void> over = new CompletableFuture<>();
        var unused = event.whenComplete((result, failure) -> over.complete(null));
        synchronized (this) {
            waits.add(new Wait(now + limit.toNanos(), isIdle, over));
            advance(Duration.ZERO);
        }
        return super.await(over, Duration.ofDays(1))
                && (event.isDone() || Thread.currentThread().isInterrupted());
    }
}
