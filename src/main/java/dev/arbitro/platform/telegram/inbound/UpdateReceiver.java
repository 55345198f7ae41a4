package dev.arbitro.platform.telegram.inbound;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.core.text.Checksum;
import dev.arbitro.platform.PictureBudget;
import dev.arbitro.platform.RequestQueue;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.objects.Update;

/** Receives updates for at-least-once handling: each is saved in the inbox until it is answered. */
public final class UpdateReceiver {

    private static final Logger LOG = LoggerFactory.getLogger(UpdateReceiver.class);

    /** How many updates may wait, in all and in one chat, and how many bytes of their pictures. */
    public record Capacity(int total, int perChat, int pictureBytes) {
        public static final Capacity STANDARD = new Capacity(3000, 300, PictureBudget.STANDARD_BYTES);
    }

    private final UpdateReader updates;
    private final Inbox inbox;
    private final PerChatExecutor executor;
    private final InboxWorker inboxWorker;
    private final FloodFilter floodFilter;
    private final int maxTotal;

    /** Never goes back, whatever the machine's clock does. */
    private final AtomicLong arrival = new AtomicLong();

    public UpdateReceiver(
            UpdateReader updates,
            RequestQueue requestQueue,
            Inbox inbox,
            PerChatExecutor executor,
            InboxWorker inboxWorker,
            Capacity capacity) {
        this.updates = updates;
        this.inbox = inbox;
        this.executor = executor;
        this.inboxWorker = inboxWorker;
        this.floodFilter = new FloodFilter(requestQueue, executor, capacity.perChat());
        this.maxTotal = capacity.total();
    }

    /** Jackson takes half a second over its first look at the library's types, which no player should wait for. */
    public static void warmUp() {
        InboxWorker.MAPPER.convertValue(InboxWorker.MAPPER.createObjectNode(), Update.class);
    }

    /** Returns whether there is room for more within this time. */
    boolean awaitRoom(Duration timeout) {
        return executor.jobs().awaitAtMost(maxTotal - 1, timeout);
    }

    /**
     * Completes once the updates may be confirmed: at once if they were saved, and otherwise when they are answered.
     * It fails if the bot stops before either.
     */
    CompletableFuture<Void> receive(List<JsonNode> batch) {
        long arrived = arrival.accumulateAndGet(System.currentTimeMillis(), Math::max);
        Map<Inbox.Item, Event> events = new LinkedHashMap<>();
        Map<String, Integer> joining = new HashMap<>();
        for (JsonNode update : batch) {
            Inbox.Position position =
                    new Inbox.Position(arrived, update.path("update_id").asLong());
            read(update).ifPresent(event -> {
                for (Event admitted : floodFilter.admit(event, joining.getOrDefault(event.queueKey(), 0))) {
                    joining.merge(admitted.queueKey(), 1, Integer::sum);
                    events.put(
                            new Inbox.Item(keyOf(update, admitted), position, admitted.queueKey(), jsonOf(admitted)),
                            admitted);
                }
            });
        }
        try {
            List<Inbox.Item> fresh = events.isEmpty() ? List.of() : inbox.accept(List.copyOf(events.keySet()));
            fresh.forEach(item -> inboxWorker.addSaved(item, requireNonNull(events.get(item)), false));
            return CompletableFuture.completedFuture(null);
        } catch (StoreException e) {
            return CompletableFuture.allOf(events.entrySet().stream()
                    .map(entry -> inboxWorker.addUnsaved(entry.getKey(), entry.getValue()))
                    .toArray(CompletableFuture<?>[]::new));
        }
    }

    /** One at a time, so that an update that the library cannot read costs no other. */
    private Optional<Event> read(JsonNode update) {
        try {
            return updates.read(InboxWorker.MAPPER.treeToValue(update, Update.class));
        } catch (JsonProcessingException | RuntimeException e) {
            LOG.warn(
                    "Update {} cannot be read: {}",
                    update.path("update_id").asLong(),
                    e.getClass().getName());
            return Optional.empty();
        }
    }

    /** Telegram picks a random id after an idle week, so an id alone does not prove an update to be an old one. */
    private static String keyOf(JsonNode update, Event event) {
        return update.path("update_id").asLong() + ":" + Checksum.of(update.toString())
                + (event instanceof Event.PressReceipt ? ":receipt" : "");
    }

    private static String jsonOf(Event event) {
        try {
            return InboxWorker.MAPPER.writeValueAsString(event);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
