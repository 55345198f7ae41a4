package dev.arbitro.platform.telegram;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.arbitro.core.bot.Backoff;
import dev.arbitro.core.bot.Misconfigured;
import dev.arbitro.core.bot.StopSignal;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.core.store.Stores;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.updates.DeleteWebhook;

/** Long polling. An offset confirms every update before it, so it moves only when the intake allows. */
final class Poller implements Source {

    private static final Logger LOG = LoggerFactory.getLogger(Poller.class);

    /** One conflict may be somebody's single look at the API. This many, each within a minute of the last, are not. */
    private static final int CONFLICTS = 3;

    private static final Duration FORGET_EVERY = Duration.ofSeconds(5);

    private final TelegramApi api;
    private final Inbox inbox;
    private final StopSignal stop;
    private final Backoff backoff = new Backoff();

    private volatile boolean up;
    private @Nullable Integer offset;
    private boolean adopted;
    private int conflicts;
    private Instant lastConflict = Instant.EPOCH;
    private Instant lastForgotten = Instant.EPOCH;

    Poller(TelegramApi api, Inbox inbox, StopSignal stop) {
        this.api = api;
        this.inbox = inbox;
        this.stop = stop;
    }

    @Override
    public boolean isUp() {
        return up;
    }

    @Override
    public void run(Intake intake) throws Rejection, InterruptedException {
        api.call("deleteWebhook", TelegramApi.Patience.LASTING, client -> client.execute(new DeleteWebhook()));
        while (!stop.isRaised()) {
            try {
                if (intake.awaitRoom(Duration.ofSeconds(1))) {
                    poll(intake);
                }
            } catch (Rejection rejection) {
                up = false;
                recoverFrom(rejection);
            } catch (RuntimeException bug) {
                if (!stop.isRaised()) {
                    LOG.error("A poll failed unexpectedly", bug);
                    stop.pause(backoff.next());
                }
            }
        }
        confirmLast();
    }

    private void poll(Intake intake) throws Rejection {
        Instant start = Instant.now();
        boolean confirming = offset != null;
        // While in doubt it asks without waiting, so that the health check soon knows.
        ArrayNode batch = fetch(up ? TelegramApi.POLL : Duration.ZERO);
        up = true;
        backoff.reset();
        if (!adopted) {
            // Only one copy can poll, so whatever is in the inbox was left by an earlier run.
            adopted = Stores.write(() -> intake.resume(inbox.adoptAll()));
        }
        if (confirming && start.isAfter(lastForgotten.plus(FORGET_EVERY))) {
            lastForgotten = start;
            Stores.write(() -> inbox.forget(start));
        }
        intake.take(batch).join();
        // A confirmed offset is dropped, since the ids after an idle week may be lower.
        offset = batch.isEmpty()
                ? null
                : batch.get(batch.size() - 1).path("update_id").asInt() + 1;
    }

    private void recoverFrom(Rejection rejection) throws InterruptedException {
        if (stop.isRaised()) {
            return;
        }
        if (rejection.isBadToken()) {
            throw TelegramApi.tokenRefused();
        }
        if (rejection.isConflict()) {
            conflicts = Instant.now().isBefore(lastConflict.plusSeconds(60)) ? conflicts + 1 : 1;
            lastConflict = Instant.now();
            if (conflicts >= CONFLICTS) {
                throw new Misconfigured("another program is already polling Telegram with this token, or has set a"
                        + " webhook (409 Conflict): stop it, or give each its own bot");
            }
        } else {
            LOG.warn("Telegram cannot be polled: {}", rejection.getMessage());
        }
        stop.pause(rejection.retryAfter().orElseGet(backoff::next));
    }

    /** The inbox would recognise a repeat, but the next run may not have the same store. */
    private void confirmLast() {
        up = false;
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
}
