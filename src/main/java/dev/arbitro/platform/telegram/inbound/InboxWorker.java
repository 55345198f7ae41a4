package dev.arbitro.platform.telegram.inbound;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.platform.StopSignal;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers the items that this copy holds, each in its turn, and erases them from the inbox. */
public final class InboxWorker {

    private static final Logger LOG = LoggerFactory.getLogger(InboxWorker.class);

    private static final Duration ASK_AGAIN = Duration.ofMillis(100);

    /** Answers an event, or throws {@link CancellationException} to leave it for the next start. */
    @FunctionalInterface
    public interface Handler {

        /** An event that is taken over may have had part of its answer already. */
        void handle(Event event, boolean adopted);
    }

    private final Inbox inbox;
    private final PerChatExecutor executor;
    private final Handler handler;
    private final StopSignal stop;

    /** Answered, but not erased because the store failed. Left there, a restart would answer them again. */
    private final Queue<Inbox.Item> unerased = new ConcurrentLinkedQueue<>();

    public InboxWorker(Inbox inbox, PerChatExecutor executor, Handler handler, StopSignal stop) {
        this.inbox = inbox;
        this.executor = executor;
        this.handler = handler;
        this.stop = stop;
    }

    void addSaved(Inbox.Item item, Event event, boolean adopted) {
        executor.add(new PerChatExecutor.Job(item.queueKey(), item.position(), () -> {
            Inbox.Turn turn = stop.isRaised()
                    ? Inbox.Turn.NEVER
                    : BestEffort.get(() -> inbox.turnOf(item)).orElse(Inbox.Turn.NOW);
            if (turn == Inbox.Turn.NOW && answer(event, adopted)) {
                erase(item);
            }
            return turn != Inbox.Turn.LATER || !stop.pause(ASK_AGAIN);
        }));
    }

    /** Completes when the event is answered, and is cancelled if the bot stops first. */
    CompletableFuture<Void> addUnsaved(Inbox.Item item, Event event) {
        CompletableFuture<Void> answered = new CompletableFuture<>();
        executor.add(new PerChatExecutor.Job(item.queueKey(), item.position(), () -> {
            if (!stop.isRaised() && answer(event, false)) {
                answered.complete(null);
            } else {
                answered.cancel(false);
            }
            return true;
        }));
        return answered;
    }

    /** Takes up items that an earlier run or another copy left in the inbox. */
    public void adopt(List<Inbox.Item> items) {
        for (Inbox.Item item : items) {
            try {
                addSaved(item, UpdateReceiver.MAPPER.readValue(item.payload(), Event.class), true);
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

    private boolean answer(Event event, boolean adopted) {
        try {
            handler.handle(event, adopted);
        } catch (CancellationException stopping) {
            return false;
        } catch (RuntimeException | Error bug) {
            // It would fail again, and must not block its chat.
            LOG.error("An update could not be handled", bug);
        }
        return true;
    }

    private boolean erase(Inbox.Item item) {
        boolean erased = BestEffort.write(() -> inbox.finish(item));
        if (!erased) {
            unerased.add(item);
        }
        return erased;
    }
}
