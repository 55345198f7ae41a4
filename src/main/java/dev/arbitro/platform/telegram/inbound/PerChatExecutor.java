package dev.arbitro.platform.telegram.inbound;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.store.Inbox;
import dev.arbitro.platform.DaemonThreads;
import dev.arbitro.platform.InFlightCounter;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs each chat's jobs in order, and different chats in parallel, so that a throttled chat delays only itself. */
public final class PerChatExecutor {

    /** A thread for each queue that has work, up to this many. Further queues share those threads. */
    public static final int MAX_RUNNING = 256;

    private static final Logger LOG = LoggerFactory.getLogger(PerChatExecutor.class);

    /**
     * Something to do. A job that is added late, as one taken over from another copy is, still goes before those with
     * later positions.
     *
     * @param attempt returns false to be tried again, after any job with an earlier position
     */
    public record Job(String queueKey, Inbox.Position position, BooleanSupplier attempt) {}

    private final Executor threads;
    private final InFlightCounter jobs = new InFlightCounter();

    /** The jobs that wait. A queue is here for as long as it is ready or running. */
    private final Map<String, Queue<Job>> queues = new HashMap<>();

    private final Queue<String> ready = new ArrayDeque<>();
    private int running;

    public PerChatExecutor(String threadName) {
        this.threads = Executors.newCachedThreadPool(DaemonThreads.named(threadName));
    }

    public synchronized void add(Job job) {
        jobs.add();
        boolean wasIdle = !queues.containsKey(job.queueKey());
        queues.computeIfAbsent(job.queueKey(), unused -> new PriorityQueue<>(Comparator.comparing(Job::position)))
                .add(job);
        if (wasIdle) {
            ready.add(job.queueKey());
            if (running < MAX_RUNNING) {
                running++;
                threads.execute(this::work);
            }
        }
    }

    /** The queue's length. It is approximate: one job is always counted as running. */
    synchronized int lengthOf(String queueKey) {
        Queue<Job> queue = queues.get(queueKey);
        return queue == null ? 0 : queue.size() + 1;
    }

    synchronized boolean hasJobBefore(String queueKey, Inbox.Position position) {
        Queue<Job> queue = queues.get(queueKey);
        Job first = queue == null ? null : queue.peek();
        return first != null && first.position().compareTo(position) < 0;
    }

    public InFlightCounter jobs() {
        return jobs;
    }

    private void work() {
        for (Job job = next(); job != null; job = next()) {
            boolean done = true;
            try {
                done = job.attempt().getAsBoolean();
            } catch (RuntimeException | Error bug) {
                LOG.error("An update could not be handled", bug);
            }
            settle(job, done);
        }
    }

    private synchronized @Nullable Job next() {
        String queueKey = ready.poll();
        if (queueKey == null) {
            running--;
            return null;
        }
        return requireNonNull(queues.get(queueKey)).remove();
    }

    private synchronized void settle(Job job, boolean done) {
        Queue<Job> queue = requireNonNull(queues.get(job.queueKey()));
        if (done) {
            jobs.remove();
        } else {
            queue.add(job);
        }
        if (queue.isEmpty()) {
            queues.remove(job.queueKey());
        } else {
            ready.add(job.queueKey());
        }
    }
}
