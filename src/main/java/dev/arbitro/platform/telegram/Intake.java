package dev.arbitro.platform.telegram;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.arbitro.core.bot.StopSignal;
import dev.arbitro.core.chat.Reception;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.core.store.Stores;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.objects.Update;

/** Takes updates in, so that Telegram may forget them: each is saved in the inbox, and leaves it once answered. */
final class Intake {

    private static final Logger LOG = LoggerFactory.getLogger(Intake.class);

    static final ObjectMapper MAPPER = new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    /** How many updates may wait, in all and in one chat. */
    record Capacity(int inAll, int inLane) {
        static final Capacity STANDARD = new Capacity(3000, 1000);
    }

    /** Answers an event, or throws {@link InterruptedException} to leave it for the next start. */
    @FunctionalInterface
    interface Handler {
        void handle(Event event) throws InterruptedException;
    }

    private final Updates updates;
    private final Inbox inbox;
    private final Handler handler;
    private final StopSignal stop;
    private final Capacity capacity;
    private final Lanes lanes = new Lanes();
    private final Admission admission;

    /** Answered, but not erased because the store failed. Left there, a restart would answer them again. */
    private final Queue<Inbox.Item> unerased = new ConcurrentLinkedQueue<>();

    Intake(Updates updates, Reception reception, Inbox inbox, Handler handler, Capacity capacity, StopSignal stop) {
        this.updates = updates;
        this.inbox = inbox;
        this.handler = handler;
        this.stop = stop;
        this.capacity = capacity;
        this.admission = new Admission(reception, lanes, capacity.inLane());
    }

    /** Jackson takes half a second over its first look at the library's types, which no player should wait for. */
    static void warmUp() {
        MAPPER.convertValue(MAPPER.createObjectNode(), Update.class);
    }

    /** Returns whether there is room for more within this time. */
    boolean awaitRoom(Duration patience) throws InterruptedException {
        return lanes.jobs().awaitAtMost(capacity.inAll() - 1, patience);
    }

    /** Returns whether everything was answered within this time. */
    boolean drain(Duration patience) throws InterruptedException {
        return lanes.jobs().awaitAtMost(0, patience);
    }

    /**
     * Completes once the updates may be confirmed: at once if they were saved, and otherwise when they are answered.
     * It fails if the bot stops before either.
     */
    CompletableFuture<Void> take(Iterable<JsonNode> batch) {
        Map<Inbox.Item, Event> events = new LinkedHashMap<>();
        Map<String, Integer> joining = new HashMap<>();
        for (JsonNode update : batch) {
            read(update)
                    .flatMap(event -> admission.admit(event, joining.getOrDefault(event.lane(), 0)))
                    .ifPresent(event -> {
                        joining.merge(event.lane(), 1, Integer::sum);
                        events.put(itemOf(update.path("update_id").asLong(), event), event);
                    });
        }
        try {
            List<Inbox.Item> fresh = events.isEmpty() ? List.of() : inbox.accept(List.copyOf(events.keySet()));
            fresh.forEach(item -> lanes.add(item.lane(), () -> answerSaved(item, requireNonNull(events.get(item)))));
            return CompletableFuture.completedFuture(null);
        } catch (StoreException e) {
            return CompletableFuture.allOf(
                    events.values().stream().map(this::answerUnsaved).toArray(CompletableFuture<?>[]::new));
        }
    }

    /** Takes up items that an earlier run or another copy left in the inbox. */
    void resume(List<Inbox.Item> items) {
        for (Inbox.Item item : items) {
            try {
                Event event = MAPPER.readValue(item.payload(), Event.class);
                lanes.add(item.lane(), () -> answerSaved(item, event));
            } catch (JsonProcessingException e) {
                LOG.error("A saved update cannot be read, and is dropped");
                erase(item);
            }
        }
    }

    /** Tries again to erase what the store could not. */
    void tidy() {
        for (int left = unerased.size(); left > 0; left--) {
            Optional.ofNullable(unerased.poll()).ifPresent(this::erase);
        }
    }

    private void answerSaved(Inbox.Item item, Event event) {
        if (answer(
                event,
                () -> Stores.read(() -> Optional.of(inbox.isBehindAnotherCopy(item)))
                        .orElse(false))) {
            erase(item);
        }
    }

    private CompletableFuture<Void> answerUnsaved(Event event) {
        CompletableFuture<Void> answered = new CompletableFuture<>();
        lanes.add(event.lane(), () -> {
            if (answer(event, () -> false)) {
                answered.complete(null);
            } else {
                answered.cancel(false);
            }
        });
        return answered;
    }

    /** Returns false if the bot is stopping and the event is still to be answered. */
    private boolean answer(Event event, BooleanSupplier mustWait) {
        try {
            boolean waiting = true;
            while (waiting && !stop.isRaised()) {
                waiting = mustWait.getAsBoolean() && stop.pause(Duration.ofMillis(100));
            }
            if (stop.isRaised()) {
                return false;
            }
            handler.handle(event);
        } catch (InterruptedException stopping) {
            return false;
        } catch (RuntimeException bug) {
            // It would fail again, and must not block its chat.
            LOG.error("An update could not be handled", bug);
        }
        return true;
    }

    private void erase(Inbox.Item item) {
        if (!Stores.write(() -> inbox.finish(item))) {
            unerased.add(item);
        }
    }

    /** One at a time, so that an update that the library cannot read costs no other. */
    private Optional<Event> read(JsonNode update) {
        try {
            return updates.read(MAPPER.treeToValue(update, Update.class));
        } catch (JsonProcessingException | RuntimeException e) {
            LOG.warn(
                    "Update {} cannot be read: {}",
                    update.path("update_id").asLong(),
                    e.getClass().getName());
            return Optional.empty();
        }
    }

    /** Telegram picks a random id after an idle week, so an id alone does not prove an update to be an old one. */
    private static Inbox.Item itemOf(long updateId, Event event) {
        try {
            String payload = MAPPER.writeValueAsString(event);
            return new Inbox.Item(updateId + ":" + Digest.of(payload), updateId, event.lane(), payload);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
