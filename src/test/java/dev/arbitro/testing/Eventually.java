package dev.arbitro.testing;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waits for what another thread or process does. The limit only ends a test that would hang. */
public final class Eventually {

    public static final Duration LIMIT = Duration.ofMinutes(2);

    private static final int MAX_PAUSE_MILLIS = 25;

    private Eventually() {}

    public static <T> T get(String what, Supplier<Optional<T>> attempt) {
        Instant deadline = Instant.now().plus(LIMIT);
        for (int attempts = 1; Instant.now().isBefore(deadline); attempts++) {
            Optional<T> found = attempt.get();
            if (found.isPresent()) {
                return found.get();
            }
            LockSupport.parkNanos(
                    Duration.ofMillis(Math.min(attempts, MAX_PAUSE_MILLIS)).toNanos());
        }
        throw new AssertionError("gave up waiting for " + what);
    }

    public static void holds(String what, BooleanSupplier condition) {
        get(what, () -> condition.getAsBoolean() ? Optional.of(true) : Optional.empty());
    }
}
