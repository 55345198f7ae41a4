package dev.arbitro.platform.telegram;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.arbitro.core.bot.StopSignal;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.core.store.Stores;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers the items that this copy holds, each in its turn, and erases them from the inbox. */
final class Backlog {

    private static final Logger LOG = LoggerFactory.getLogger(Backlog.class);

    private static final Duration ASK_AGAIN = Duration.ofMillis(100);

    /** Answers an event, or throws {@link CancellationException} to leave it for the next start. */
    @FunctionalInterface
    interface Handler {

        /** An event that is taken over may have had part of its answer already. */
        void handle(Event event, boolean takenOver);
    }

    private final Inbox inbox;
    private final Lanes lanes;
    private final Handler handler;
    private final StopSignal stop;

    /** Answered, but not erased because the store failed. Left there, a restart would answer them again. */
    private final Queue<Inbox.Item> unerased = new ConcurrentLinkedQueue<>();

    Backlog(Inbox inbox, Lanes lanes, Handler handler, StopSignal stop) {
        this.inbox = inbox;
        this.lanes = lanes;
        this.handler = handler;
        this.stop = stop;
    }

    void addSaved(Inbox.Item item, Event event, boolean takenOver) {
        lanes.add(new Lanes.Job(item.lane(), item.place(), () -> {
            Inbox.Turn turn = stop.isRaised()
                    ? Inbox.Turn.NEVER
                    : Stores.get(() -> inbox.turnOf(item)).orElse(Inbox.Turn.NOW);
            if (turn == Inbox.Turn.NOW && answer(event, takenOver)) {
                erase(item);
            }
            return turn != Inbox.Turn.LATER || !stop.pause(ASK_AGAIN);
        }));
    }

    /** Completes when the event is answered, and is cancelled if the bot stops first. */
    CompletableFuture<Void> addUnsaved(Inbox.Item item, Event event) {
        CompletableFuture<Void> answered = new CompletableFuture<>();
        lanes.add(new Lanes.Job(item.lane(), item.place(), () -> {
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
    void takeOver(List<Inbox.Item> items) {
        for (Inbox.Item item : items) {
            try {
                addSaved(item, Intake.MAPPER.readValue(item.payload(), Event.class), true);
            } catch (JsonProcessingException e) {
                LOG.error("A saved update cannot be read, and is dropped");
                erase(item);
            }
        }
    }

    /** Tries again to erase what the store could not. */
    void tidy() {
        for (int left = unerased.size(); left > 0; left--) {
            Inbox.Item item = unerased.poll();
            if (item == null || !erase(item)) {
                return;
            }
        }
    }

    private boolean answer(Event event, boolean takenOver) {
        try {
            handler.handle(event, takenOver);
        } catch (CancellationException stopping) {
            return false;
        } catch (RuntimeException | Error bug) {
            // It would fail again, and must not block its chat.
            LOG.error("An update could not be handled", bug);
        }
        return true;
    }

    private boolean erase(Inbox.Item item) {
        boolean erased = Stores.write(() -> inbox.finish(item));
        if (!erased) {
            unerased.add(item);
        }
        return erased;
    }
}
