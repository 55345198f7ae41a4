package dev.arbitro.platform.telegram.inbound;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.platform.Backoff;
import dev.arbitro.platform.BotClock;
import dev.arbitro.platform.FatalConfigException;
import dev.arbitro.platform.StopSignal;
import dev.arbitro.platform.telegram.api.GetRawUpdates;
import dev.arbitro.platform.telegram.api.TelegramApi;
import dev.arbitro.platform.telegram.api.TelegramCallException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.updates.DeleteWebhook;

/** Long polling. An offset confirms every update before it, so it moves only once they are saved or answered. */
public final class Poller implements UpdateSource {

    private static final Logger LOG = LoggerFactory.getLogger(Poller.class);

    private static final Duration FORGET_EVERY = Duration.ofSeconds(5);
    private static final Duration UNSAVED_WAIT = Duration.ofSeconds(1);

    /** A batch that was received. Its future completes when it may be confirmed. */
    private record Batch(int lastId, CompletableFuture<Void> safe) {}

    private final TelegramApi api;
    private final Inbox inbox;
    private final InboxWorker inboxWorker;
    private final StopSignal stop;
    private final BotClock clock;
    private final Backoff backoff = new Backoff();
    private final Deque<Batch> unconfirmed = new ArrayDeque<>();

    private volatile boolean up;
    private @Nullable Integer offset;
    private boolean adopted;
    private Instant lastForgotten = Instant.EPOCH;

    public Poller(TelegramApi api, Inbox inbox, InboxWorker inboxWorker, StopSignal stop, BotClock clock) {
        this.clock = clock;
        this.api = api;
        this.inbox = inbox;
        this.inboxWorker = inboxWorker;
        this.stop = stop;
    }

    @Override
    public boolean isUp() {
        return up;
    }

    @Override
    public void run(UpdateReceiver receiver) throws TelegramCallException {
        api.call(new DeleteWebhook(), TelegramApi.RetryPolicy.FOREVER);
        PollConflictPolicy conflictPolicy = new PollConflictPolicy(clock.instant());
        while (!stop.isRaised()) {
            try {
                if (receiver.awaitRoom(Duration.ofSeconds(1))) {
                    poll(receiver);
                } else {
                    up = false;
                }
            } catch (TelegramCallException failure) {
                up = false;
                recoverFrom(failure, conflictPolicy);
            } catch (RuntimeException bug) {
                LOG.error("A poll failed unexpectedly", bug);
                stop.pause(backoff.next());
            }
        }
        confirmLast();
    }

    private void poll(UpdateReceiver receiver) throws TelegramCallException {
        Instant start = Instant.now();
        boolean confirmsAll = offset != null && unconfirmed.isEmpty();
        // After a failure it polls without waiting, so that the health check recovers quickly.
        ArrayNode batch = fetch(up ? TelegramApi.POLL : Duration.ZERO);
        up = true;
        backoff.reset();
        if (!adopted) {
            // Only one copy can poll, so whatever is in the inbox was left by an earlier run.
            adopted = BestEffort.write(() -> inboxWorker.adopt(inbox::adoptAll));
        }
        if (confirmsAll && start.isAfter(lastForgotten.plus(FORGET_EVERY))) {
            lastForgotten = start;
            BestEffort.write(() -> inbox.forget(start));
        }
        if (batch.isEmpty()) {
            // A confirmed offset is dropped, since the ids after an idle week may be lower.
            offset = null;
        }
        receive(batch, receiver);
        advance();
    }

    /** Without a store a slow reply holds the offset back, and what follows it comes again with each poll. */
    private void receive(ArrayNode batch, UpdateReceiver receiver) {
        int seen = unconfirmed.isEmpty()
                ? Integer.MIN_VALUE
                : unconfirmed.getLast().lastId();
        List<JsonNode> fresh =
                batch.valueStream().filter(update -> idOf(update) > seen).toList();
        if (!fresh.isEmpty()) {
            unconfirmed.add(new Batch(idOf(fresh.get(fresh.size() - 1)), receiver.receive(fresh)));
        }
        if (!unconfirmed.isEmpty()) {
            clock.await(unconfirmed.getFirst().safe(), UNSAVED_WAIT);
        }
    }

    private void advance() {
        while (!unconfirmed.isEmpty()
                && unconfirmed.getFirst().safe().isDone()
                && !unconfirmed.getFirst().safe().isCompletedExceptionally()) {
            offset = unconfirmed.removeFirst().lastId() + 1;
        }
    }

    private void recoverFrom(TelegramCallException failure, PollConflictPolicy conflictPolicy) {
        if (stop.isRaised()) {
            return;
        }
        if (failure.isUnauthorized()) {
            throw TelegramApi.tokenRefused();
        }
        if (!failure.isConflict()) {
            LOG.warn("Telegram cannot be polled: {}", failure.getMessage());
            stop.pause(failure.retryAfter().orElseGet(backoff::next));
        } else if (failure.isWebhookConflict() || conflictPolicy.mustStopAfterConflict(clock.instant())) {
            throw new FatalConfigException("another program is already polling Telegram with this token, or has set a"
                    + " webhook (409 Conflict): stop it, or give each its own bot");
        } else {
            LOG.info("Another program is using this Telegram token (409 Conflict)");
            stop.pause(PollConflictPolicy.PAUSE);
        }
    }

    /** Confirms what is safe before stopping. The inbox would recognise a repeat, but the next run may have another store. */
    private void confirmLast() {
        up = false;
        advance();
        try {
            if (offset != null) {
                fetch(Duration.ZERO);
            }
        } catch (TelegramCallException failure) {
            LOG.info("The last updates could not be confirmed: {}", failure.getMessage());
        }
    }

    private ArrayNode fetch(Duration wait) throws TelegramCallException {
        return api.once(new GetRawUpdates(offset, wait.toSeconds(), UpdateReader.KINDS));
    }

    private static int idOf(JsonNode update) {
        return update.path("update_id").asInt();
    }
}
