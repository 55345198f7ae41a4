package dev.arbitro.platform.telegram;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.bot.Daemons;
import dev.arbitro.core.bot.Tally;
import dev.arbitro.core.store.Inbox;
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

/** Runs each lane's jobs in order, and different lanes side by side, so that a throttled chat holds up only itself. */
final class Lanes {

    /** A thread for each lane that has work, up to this many. Further lanes take turns with them. */
    static final int MOST_RUNNING = 256;

    private static final Logger LOG = LoggerFactory.getLogger(Lanes.class);

    /**
     * Something to do. A job that is added late, as one taken over from another copy is, still goes before those with
     * later places.
     *
     * @param attempt returns false to be tried again, after any job with an earlier place
     */
    record Job(String lane, Inbox.Place place, BooleanSupplier attempt) {}

    private final Executor threads = Executors.newCachedThreadPool(Daemons.named("telegram-lane"));
    private final Tally jobs = new Tally();

    /** The jobs that wait. A lane is here for as long as it is ready or running. */
    private final Map<String, Queue<Job>> queues = new HashMap<>();

    private final Queue<String> ready = new ArrayDeque<>();
    private int running;

    synchronized void add(Job job) {
        jobs.add();
        boolean wasIdle = !queues.containsKey(job.lane());
        queues.computeIfAbsent(job.lane(), unused -> new PriorityQueue<>(Comparator.comparing(Job::place)))
                .add(job);
        if (wasIdle) {
            ready.add(job.lane());
            if (running < MOST_RUNNING) {
                running++;
                threads.execute(this::work);
            }
        }
    }

    /** The lane's jobs, near enough: one is counted as running. */
    synchronized int lengthOf(String lane) {
        Queue<Job> queue = queues.get(lane);
        return queue == null ? 0 : queue.size() + 1;
    }

    Tally jobs() {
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
        String lane = ready.poll();
        if (lane == null) {
            running--;
            return null;
        }
        return requireNonNull(queues.get(lane)).remove();
    }

    private synchronized void settle(Job job, boolean done) {
        Queue<Job> queue = requireNonNull(queues.get(job.lane()));
        if (done) {
            jobs.remove();
        } else {
            queue.add(job);
        }
        if (queue.isEmpty()) {
            queues.remove(job.lane());
        } else {
            ready.add(job.lane());
        }
    }
}
