package dev.arbitro.platform;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Counts work in progress, so that a thread can wait for there to be less of it. */
public final class InFlightCounter {

    private int count;
    private CompletableFuture<Void> drained = CompletableFuture.completedFuture(null);

    public synchronized void add() {
        if (count++ == 0) {
            drained = new CompletableFuture<>();
        }
    }

    public synchronized void remove() {
        if (--count == 0) {
            drained.complete(null);
        }
        notifyAll();
    }

    /** Completes when nothing is in progress. */
    public synchronized CompletableFuture<Void> drained() {
        return drained;
    }

    public synchronized int count() {
        return count;
    }

    /** Returns whether the count fell to {@code max} or below in time. */
    public synchronized boolean awaitAtMost(int max, Duration timeout) {
        long deadline = System.nanoTime() + timeout.toNanos();
        try {
            while (count > max && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return count <= max;
    }
}
