package dev.arbitro.platform.discord;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/**
 * Defer first, work after. When commands come faster than they are answered, rulings would take the processor that the
 * first responses need within their three seconds. So the work waits until the rush is over.
 */
final class Rush {
    /** So many with no first response make a rush, and so many new ones between two looks keep it up. */
    static final int SIZE = 20;

    private static final Duration LOOK_EVERY = Duration.ofMillis(200);

    /** The work begins after three seconds, whatever still comes. */
    private static final int MAX_LOOKS = 15;

    private static final Executor NEXT_LOOK =
            CompletableFuture.delayedExecutor(LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS, Runnable::run);

    private final IntSupplier unacknowledged;
    private final Executor nextLook;
    private final Queue<CompletableFuture<Void>> held = new ArrayDeque<>();

    Rush(IntSupplier unacknowledged) {
        this(unacknowledged, NEXT_LOOK);
    }

    Rush(IntSupplier unacknowledged, Executor nextLook) {
        this.unacknowledged = unacknowledged;
        this.nextLook = nextLook;
    }

    /** Completes when the work may begin, in the order of coming. Empty if there is no rush. */
    synchronized Optional<CompletableFuture<Void>> join() {
        if (held.isEmpty()) {
            if (unacknowledged.getAsInt() < SIZE) {
                return Optional.empty();
            }
            nextLook.execute(() -> look(0, 1));
        }
        CompletableFuture<Void> turn = new CompletableFuture<>();
        held.add(turn);
        return Optional.of(turn);
    }

    private synchronized void look(int heldBefore, int looks) {
        int heldNow = held.size();
        if (looks < MAX_LOOKS && (heldNow - heldBefore >= SIZE || unacknowledged.getAsInt() >= SIZE)) {
            nextLook.execute(() -> look(heldNow, looks + 1));
            return;
        }
        while (!held.isEmpty()) {
            held.remove().complete(null);
        }
    }
}
