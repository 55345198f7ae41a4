package dev.arbitro.platform.telegram;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.bot.Daemons;
import dev.arbitro.core.bot.Tally;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs each lane's jobs in order, and different lanes side by side, so that a throttled chat holds up only itself. */
final class Lanes {

    /** A thread for each lane that has work, up to this many. Further lanes take turns with them. */
    static final int MOST_RUNNING = 256;

    private static final Logger LOG = LoggerFactory.getLogger(Lanes.class);

    private final Executor threads = Executors.newCachedThreadPool(Daemons.named("telegram-lane"));
    private final Tally jobs = new Tally();

    /** A lane's first job is the one that is running or next to run. */
    private final Map<String, Queue<Runnable>> queues = new HashMap<>();

    private final Queue<String> ready = new ArrayDeque<>();
    private int running;

    synchronized void add(String lane, Runnable job) {
        jobs.add();
        Queue<Runnable> queue = queues.computeIfAbsent(lane, unused -> new ArrayDeque<>());
        queue.add(job);
        if (queue.size() == 1) {
            ready.add(lane);
            if (running < MOST_RUNNING) {
                running++;
                threads.execute(this::work);
            }
        }
    }

    synchronized int waitingIn(String lane) {
        Queue<Runnable> queue = queues.get(lane);
        return queue == null ? 0 : queue.size();
    }

    Tally jobs() {
        return jobs;
    }

    private void work() {
        for (Turn turn = next(null); turn != null; turn = next(turn)) {
            try {
                turn.job().run();
            } catch (RuntimeException | Error bug) {
                LOG.error("An update could not be handled", bug);
            }
        }
    }

    private synchronized @Nullable Turn next(@Nullable Turn done) {
        if (done != null) {
            Queue<Runnable> queue = requireNonNull(queues.get(done.lane()));
            queue.remove();
            jobs.remove();
            if (queue.isEmpty()) {
                queues.remove(done.lane());
            } else {
                ready.add(done.lane());
            }
        }
        String lane = ready.poll();
        if (lane == null) {
            running--;
            return null;
        }
        return new Turn(lane, requireNonNull(queues.get(lane)).element());
    }

    private record Turn(String lane, Runnable job) {}
}
