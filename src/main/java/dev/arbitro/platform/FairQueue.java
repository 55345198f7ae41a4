package dev.arbitro.platform;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.arbitro.core.chat.Sender;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Threads and a bounded queue that chats share in turn, as do the users of one chat. No chat runs on more than half of
 * the threads, and when the queue is full, whoever has the most in it gives up a place.
 */
final class FairQueue {

    private record Job<T>(Sender sender, Supplier<T> work, Supplier<T> whenFull, CompletableFuture<T> result) {

        /** How much it shares with another job: nothing, its chat, or its user too. */
        int closenessTo(Job<?> other) {
            if (!sender.chat().equals(other.sender.chat())) {
                return 0;
            }
            return sender.user().equals(other.sender.user()) ? 2 : 1;
        }

        void run() {
            result.completeAsync(work, Runnable::run);
        }

        void turnAway() {
            result.completeAsync(whenFull, Runnable::run);
        }
    }

    private final Executor executor;
    private final int threads;
    private final int capacity;

    /** In the order in which they will start. */
    private final List<Job<?>> waiting = new ArrayList<>();

    private final List<Job<?>> running = new ArrayList<>();

    FairQueue(String name, int threads, int capacity) {
        this.executor = Executors.newFixedThreadPool(threads, DaemonThreads.named(name));
        this.threads = threads;
        this.capacity = capacity;
    }

    /** The result is that of {@code whenFull} if the work finds no place, or loses it before it starts. */
    <T> CompletableFuture<T> submit(Sender sender, Supplier<T> work, Supplier<T> whenFull) {
        Job<T> job = new Job<>(sender, work, whenFull, new CompletableFuture<>());
        add(job).ifPresent(Job::turnAway);
        return job.result();
    }

    /** Returns the job that there is no room for, if any. */
    private synchronized Optional<Job<?>> add(Job<?> job) {
        waiting.add(job);
        startNext();
        if (waiting.size() <= capacity) {
            return Optional.empty();
        }
        List<Job<?>> greediest = largestShare(largestShare(waiting, Sender::chat), Sender::user);
        Job<?> surplus = greediest.get(greediest.size() - 1);
        waiting.remove(surplus);
        return Optional.of(surplus);
    }

    /** The jobs of the owner who has the most. Of equals it is the one furthest back, so no place is lost to an equal. */
    private static List<Job<?>> largestShare(List<Job<?>> jobs, Function<Sender, Object> ownerOf) {
        Function<Job<?>, Object> owner = ownerOf.compose(Job::sender);
        Map<Object, Long> shares = jobs.stream().collect(groupingBy(owner, counting()));
        Long most = Collections.max(shares.values());
        Object largest = jobs.stream()
                .map(owner)
                .filter(candidate -> most.equals(shares.get(candidate)))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        return jobs.stream().filter(job -> owner.apply(job).equals(largest)).toList();
    }

    private void startNext() {
        for (int index = 0; index < waiting.size() && running.size() < threads; ) {
            if (hasItsShareRunning(waiting.get(index))) {
                index++;
            } else {
                Job<?> job = waiting.remove(index);
                running.add(job);
                executor.execute(() -> {
                    job.run();
                    finish(job);
                });
            }
        }
    }

    private boolean hasItsShareRunning(Job<?> job) {
        return running.stream().filter(other -> other.closenessTo(job) > 0).count() >= Math.max(1, threads / 2);
    }

    /** The chat that has had its turn goes to the back, and that user to the back of the chat. */
    private synchronized void finish(Job<?> job) {
        running.remove(job);
        waiting.sort(Comparator.comparingInt(job::closenessTo));
        startNext();
    }
}
