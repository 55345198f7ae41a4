package dev.arbitro.platform.telegram;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.arbitro.core.chat.Reception;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.core.store.StoreException;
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

/** Takes updates in, so that Telegram may forget them: each is saved in the inbox until it is answered. */
final class Intake {

    private static final Logger LOG = LoggerFactory.getLogger(Intake.class);

    static final ObjectMapper MAPPER = new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    /** How many updates may wait, in all and in one chat. */
    record Capacity(int inAll, int inLane) {
        static final Capacity STANDARD = new Capacity(3000, 300);
    }

    private final Updates updates;
    private final Inbox inbox;
    private final Lanes lanes;
    private final Backlog backlog;
    private final Admission admission;
    private final int mostInAll;

    /** Never goes back, whatever the machine's clock does. */
    private final AtomicLong arrival = new AtomicLong();

    Intake(Updates updates, Reception reception, Inbox inbox, Lanes lanes, Backlog backlog, Capacity capacity) {
        this.updates = updates;
        this.inbox = inbox;
        this.lanes = lanes;
        this.backlog = backlog;
        this.admission = new Admission(reception, lanes, capacity.inLane());
        this.mostInAll = capacity.inAll();
    }

    /** Jackson takes half a second over its first look at the library's types, which no player should wait for. */
    static void warmUp() {
        MAPPER.convertValue(MAPPER.createObjectNode(), Update.class);
    }

    /** Returns whether there is room for more within this time. */
    boolean awaitRoom(Duration patience) {
        return lanes.jobs().awaitAtMost(mostInAll - 1, patience);
    }

    /**
     * Completes once the updates may be confirmed: at once if they were saved, and otherwise when they are answered.
     * It fails if the bot stops before either.
     */
    CompletableFuture<Void> take(List<JsonNode> batch) {
        long arrived = arrival.accumulateAndGet(System.currentTimeMillis(), Math::max);
        Map<Inbox.Item, Event> events = new LinkedHashMap<>();
        Map<String, Integer> joining = new HashMap<>();
        for (JsonNode update : batch) {
            Inbox.Place place =
                    new Inbox.Place(arrived, update.path("update_id").asLong());
            read(update).ifPresent(event -> {
                for (Event admitted : admission.admit(event, joining.getOrDefault(event.lane(), 0))) {
                    joining.merge(admitted.lane(), 1, Integer::sum);
                    events.put(
                            new Inbox.Item(keyOf(update, admitted), place, admitted.lane(), jsonOf(admitted)),
                            admitted);
                }
            });
        }
        try {
            List<Inbox.Item> fresh = events.isEmpty() ? List.of() : inbox.accept(List.copyOf(events.keySet()));
            fresh.forEach(item -> backlog.addSaved(item, requireNonNull(events.get(item)), false));
            return CompletableFuture.completedFuture(null);
        } catch (StoreException e) {
            return CompletableFuture.allOf(events.entrySet().stream()
                    .map(entry -> backlog.addUnsaved(entry.getKey(), entry.getValue()))
                    .toArray(CompletableFuture<?>[]::new));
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
    private static String keyOf(JsonNode update, Event event) {
        return update.path("update_id").asLong() + ":" + Digest.of(update.toString())
                + (event instanceof Event.Receipt ? ":receipt" : "");
    }

    private static String jsonOf(Event event) {
        try {
            return MAPPER.writeValueAsString(event);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
