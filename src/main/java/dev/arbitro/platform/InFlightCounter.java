package dev.arbitro.platform;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Counts work in progress, so that a thread can wait for there to be less of it. */
public final class InFlightCounter {

    private int count;

    public synchronized void add() {
        count++;
    }

    public synchronized void remove() {
        count--;
        notifyAll();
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
