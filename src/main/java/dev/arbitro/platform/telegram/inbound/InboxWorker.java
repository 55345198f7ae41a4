package dev.arbitro.platform.telegram.inbound;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.platform.StopSignal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers the items that this copy holds, each in its turn, and erases them from the inbox. */
public final class InboxWorker {

    private static final Logger LOG = LoggerFactory.getLogger(InboxWorker.class);

    private static final Duration ASK_AGAIN = Duration.ofMillis(100);

    /** With the store down for long, further items are not remembered for erasing: they were never saved. */
    private static final int MAX_UNERASED = 10_000;

    static final ObjectMapper MAPPER = new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    /** Answers an event. A {@link CancellationException}, thrown or in the future, leaves it for the next start. */
    @FunctionalInterface
    public interface Handler {
        /**
         * The chat's next event starts when this returns, and this one stays in the inbox until the future completes.
         *
         * @param adopted whether it was taken over, and so may have had part of its answer already
         */
        CompletableFuture<Void> handle(Event event, boolean adopted);
    }

    private final Inbox inbox;
    private final PerChatExecutor executor;
    private final Handler handler;
    private final StopSignal stop;

    /** The items that were queued and are not yet erased, by key. Each future completes when its item may be confirmed. */
    private final Map<String, CompletableFuture<Void>> held = new ConcurrentHashMap<>();

    /** Answered, but not erased because the store failed. Left there, a restart would answer them again. */
    private final Queue<Inbox.Item> unerased = new ArrayBlockingQueue<>(MAX_UNERASED);

    public InboxWorker(Inbox inbox, PerChatExecutor executor, Handler handler, StopSignal stop) {
        this.inbox = inbox;
        this.executor = executor;
        this.handler = handler;
        this.stop = stop;
    }

    /** Synchronized so that an item that another thread finds held is also queued, ahead of those that follow it. */
    synchronized void addSaved(Inbox.Item item, Event event, boolean adopted) {
        if (held.putIfAbsent(item.key(), CompletableFuture.completedFuture(null)) != null) {
            return;
        }
        executor.add(new PerChatExecutor.Job(item.queueKey(), item.position(), () -> {
            Inbox.Turn turn = turnOf(item);
            if (turn == Inbox.Turn.NOW) {
                answer(item, event, adopted, new CompletableFuture<>());
            } else if (turn == Inbox.Turn.NEVER) {
                held.remove(item.key());
            }
            return turn != Inbox.Turn.LATER || !stop.pause(ASK_AGAIN);
        }));
    }

    private Inbox.Turn turnOf(Inbox.Item item) {
        if (stop.isRaised()) {
            return Inbox.Turn.NEVER;
        }
        Inbox.Turn turn = BestEffort.get(() -> inbox.turnOf(item)).orElse(Inbox.Turn.NOW);
        return turn == Inbox.Turn.NOW && isBehindAdoptedItem(item) ? Inbox.Turn.LATER : turn;
    }

    /** Waits for an adoption in progress, whose items the store already counts as this copy's. */
    private synchronized boolean isBehindAdoptedItem(Inbox.Item item) {
        return executor.hasJobBefore(item.queueKey(), item.position());
    }

    /**
     * For an item whose saving failed. It is erased like any other, since a failed write may have happened.
     *
     * @return completes when the event is answered, and is cancelled if the bot stops first
     */
    synchronized CompletableFuture<Void> addUnsaved(Inbox.Item item, Event event) {
        CompletableFuture<Void> answered = new CompletableFuture<>();
        CompletableFuture<Void> earlier = held.putIfAbsent(item.key(), answered);
        if (earlier != null) {
            return earlier;
        }
        executor.add(new PerChatExecutor.Job(item.queueKey(), item.position(), () -> {
            if (stop.isRaised()) {
                answered.cancel(false);
            } else {
                answer(item, event, false, answered);
            }
            return true;
        }));
        return answered;
    }

    /** Takes up items from the inbox, apart from those that are queued already. */
    public synchronized void adopt(Supplier<List<Inbox.Item>> takeOver) {
        for (Inbox.Item item : takeOver.get()) {
            if (held.containsKey(item.key())) {
                continue;
            }
            try {
                addSaved(item, MAPPER.readValue(item.payload(), Event.class), true);
            } catch (JsonProcessingException e) {
                LOG.error("A saved update cannot be read, and is dropped");
                erase(item);
            }
        }
    }

    /** Tries again to erase what the store could not. */
    public void retryErasing() {
        for (int left = unerased.size(); left > 0; left--) {
            Inbox.Item item = unerased.poll();
            if (item == null || !erase(item)) {
                return;
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // This is where its failure is handled.
    private void answer(Inbox.Item item, Event event, boolean adopted, CompletableFuture<Void> answered) {
        CompletableFuture<Void> handled = handle(event, adopted);
        // It counts as waiting until its reply has left the outbox, which may be after its job has ended.
        executor.jobs().add();
        handled.whenComplete((done, thrown) -> {
            Throwable failure = thrown instanceof CompletionException ? thrown.getCause() : thrown;
            if (failure instanceof CancellationException) {
                answered.cancel(false);
            } else {
                if (failure != null) {
                    // It would fail again, and must not block its chat.
                    LOG.error("An update could not be handled", failure);
                }
                answered.complete(null);
                erase(item);
            }
            executor.jobs().remove();
        });
    }

    private CompletableFuture<Void> handle(Event event, boolean adopted) {
        try {
            return handler.handle(event, adopted);
        } catch (RuntimeException | Error failure) {
            return CompletableFuture.failedFuture(failure);
        }
    }

    private boolean erase(Inbox.Item item) {
        boolean erased = BestEffort.write(() -> inbox.finish(item));
        if (erased || !unerased.offer(new Inbox.Item(item.key(), item.position(), item.queueKey(), ""))) {
            held.remove(item.key());
        }
        return erased;
    }
}
