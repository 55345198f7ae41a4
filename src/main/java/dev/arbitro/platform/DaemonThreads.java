package dev.arbitro.platform;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Threads that never keep the process alive: what must finish first is waited for when a bot stops. */
public final class DaemonThreads {

    private DaemonThreads() {}

    public static ThreadFactory named(String name) {
        AtomicInteger count = new AtomicInteger();
        return work -> {
            Thread thread = new Thread(work, name + "-" + count.incrementAndGet());
            thread.setDaemon(true);
            return thread;
        };
    }

    /** A pool that starts a thread only when all of its others are busy, and ends idle ones. Further work waits. */
    public static ExecutorService upTo(int threads, String name) {
        HandOver queue = new HandOver();
        return new ThreadPoolExecutor(1, threads, 1, TimeUnit.MINUTES, queue, named(name), (work, pool) -> {
            if (pool.isShutdown()) {
                throw new RejectedExecutionException(name + " has stopped");
            }
            queue.put(work);
        });
    }

    /** Takes an offer only if a thread is waiting for it, because a pool grows only when its queue refuses. */
    @SuppressWarnings("serial")
    private static final class HandOver extends LinkedTransferQueue<Runnable> {
        @Override
        public boolean offer(Runnable work) {
            return tryTransfer(work);
        }
    }

    /** Waits for all the threads to end, but no longer than the timeout in total. */
    public static void join(List<Thread> threads, Duration timeout) {
        long deadline = System.nanoTime() + timeout.toNanos();
        try {
            for (Thread thread : threads) {
                TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
