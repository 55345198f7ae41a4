package dev.arbitro.platform.telegram;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.arbitro.core.bot.Backoff;
import dev.arbitro.core.bot.Misconfigured;
import dev.arbitro.core.bot.StopSignal;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.core.store.Stores;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.updates.DeleteWebhook;

/** Long polling. An offset confirms every update before it, so it moves only when the intake allows. */
final class Poller implements Source {

    private static final Logger LOG = LoggerFactory.getLogger(Poller.class);

    private static final Duration FORGET_EVERY = Duration.ofSeconds(5);
    private static final Duration UNSAVED_WAIT = Duration.ofSeconds(1);

    /** A batch that was taken, and what says that it may be confirmed. */
    private record Taken(int lastId, CompletableFuture<Void> safe) {}

    private final TelegramApi api;
    private final Inbox inbox;
    private final Backlog backlog;
    private final StopSignal stop;
    private final Backoff backoff = new Backoff();
    private final Deque<Taken> unconfirmed = new ArrayDeque<>();

    private volatile boolean up;
    private @Nullable Integer offset;
    private boolean adopted;
    private Instant lastForgotten = Instant.EPOCH;

    Poller(TelegramApi api, Inbox inbox, Backlog backlog, StopSignal stop) {
        this.api = api;
        this.inbox = inbox;
        this.backlog = backlog;
        this.stop = stop;
    }

    @Override
    public boolean isUp() {
        return up;
    }

    @Override
    public void run(Intake intake) throws Rejection {
        api.call("deleteWebhook", TelegramApi.Patience.AT_START, client -> client.execute(new DeleteWebhook()));
        Rivalry rivalry = new Rivalry(Instant.now());
        while (!stop.isRaised()) {
            try {
                if (intake.awaitRoom(Duration.ofSeconds(1))) {
                    poll(intake);
                } else {
                    up = false;
                }
            } catch (Rejection rejection) {
                up = false;
                recoverFrom(rejection, rivalry);
            } catch (RuntimeException bug) {
                LOG.error("A poll failed unexpectedly", bug);
                stop.pause(backoff.next());
            }
        }
        confirmLast();
    }

    private void poll(Intake intake) throws Rejection {
        Instant start = Instant.now();
        boolean confirmsAll = offset != null && unconfirmed.isEmpty();
        // While in doubt it asks without waiting, so that the health check soon knows.
        ArrayNode batch = fetch(up ? TelegramApi.POLL : Duration.ZERO);
        up = true;
        backoff.reset();
        if (!adopted) {
            // Only one copy can poll, so whatever is in the inbox was left by an earlier run.
            adopted = Stores.write(() -> backlog.takeOver(inbox.adoptAll()));
        }
        if (confirmsAll && start.isAfter(lastForgotten.plus(FORGET_EVERY))) {
            lastForgotten = start;
            Stores.write(() -> inbox.forget(start));
        }
        if (batch.isEmpty()) {
            // A confirmed offset is dropped, since the ids after an idle week may be lower.
            offset = null;
        }
        take(batch, intake);
        advance();
    }

    /** Without a store a slow reply holds the offset back, and what follows it comes again with each poll. */
    private void take(ArrayNode batch, Intake intake) {
        int seen = unconfirmed.isEmpty()
                ? Integer.MIN_VALUE
                : unconfirmed.getLast().lastId();
        List<JsonNode> fresh =
                batch.valueStream().filter(update -> idOf(update) > seen).toList();
        if (!fresh.isEmpty()) {
            unconfirmed.add(new Taken(idOf(fresh.get(fresh.size() - 1)), intake.take(fresh)));
        }
        if (!unconfirmed.isEmpty()) {
            unconfirmed
                    .getFirst()
                    .safe()
                    .exceptionally(stopping -> null)
                    .completeOnTimeout(null, UNSAVED_WAIT.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        }
    }

    private void advance() {
        while (!unconfirmed.isEmpty()
                && unconfirmed.getFirst().safe().isDone()
                && !unconfirmed.getFirst().safe().isCompletedExceptionally()) {
            offset = unconfirmed.removeFirst().lastId() + 1;
        }
    }

    private void recoverFrom(Rejection rejection, Rivalry rivalry) {
        if (stop.isRaised()) {
            return;
        }
        if (rejection.isUnauthorized()) {
            throw TelegramApi.tokenRefused();
        }
        if (!rejection.isConflict()) {
            LOG.warn("Telegram cannot be polled: {}", rejection.getMessage());
        } else if (rivalry.isLostAfterConflict(Instant.now())) {
            throw new Misconfigured("another program is already polling Telegram with this token, or has set a"
                    + " webhook (409 Conflict): stop it, or give each its own bot");
        }
        stop.pause(rejection.retryAfter().orElseGet(backoff::next));
    }

    /** The inbox would recognise a repeat, but the next run may not have the same store. */
    private void confirmLast() {
        up = false;
        advance();
        try {
            if (offset != null) {
                fetch(Duration.ZERO);
            }
        } catch (Rejection rejection) {
            LOG.info("The last updates could not be confirmed: {}", rejection.getMessage());
        }
    }

    private ArrayNode fetch(Duration wait) throws Rejection {
        return api.once(client -> client.execute(new RawUpdates(offset, wait.toSeconds(), Updates.KINDS)));
    }

    private static int idOf(JsonNode update) {
        return update.path("update_id").asInt();
    }
}
