package dev.arbitro.testing;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waits for what another thread or process does. The limit only ends a test that would hang. */
public final class Eventually {

    private static final Duration LIMIT = Duration.ofSeconds(40);

    private Eventually() {}

    public static <T> T get(String what, Supplier<Optional<T>> attempt) {
        Instant deadline = Instant.now().plus(LIMIT);
        while (Instant.now().isBefore(deadline)) {
            Optional<T> found = attempt.get();
            if (found.isPresent()) {
                return found.get();
            }
            LockSupport.parkNanos(Duration.ofMillis(3).toNanos());
        }
        throw new AssertionError("gave up waiting for " + what);
    }

    public static void holds(String what, BooleanSupplier condition) {
        get(what, () -> condition.getAsBoolean() ? Optional.of(true) : Optional.empty());
    }
}
