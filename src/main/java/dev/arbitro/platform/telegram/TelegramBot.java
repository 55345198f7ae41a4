package dev.arbitro.platform.telegram;

import com.sun.net.httpserver.HttpHandler;
import dev.arbitro.core.bot.Bot;
import dev.arbitro.core.bot.Daemons;
import dev.arbitro.core.bot.Misconfigured;
import dev.arbitro.core.bot.StopSignal;
import dev.arbitro.core.bot.Tally;
import dev.arbitro.core.chat.Reception;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.core.store.ReplyLinks;
import dev.arbitro.core.store.SettingsStore;
import dev.arbitro.core.store.Stores;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.GetMe;
import org.telegram.telegrambots.meta.api.objects.User;

/** The Telegram connection from start to stop. */
public final class TelegramBot implements Bot {

    private static final Logger LOG = LoggerFactory.getLogger(TelegramBot.class);

    private static final Duration UPKEEP_EVERY = Duration.ofSeconds(5);

    /** Stopping takes three steps, within the ten seconds that service managers allow. */
    private static final Duration LAST_POLL = Duration.ofSeconds(1);

    private static final Duration DRAIN = Duration.ofSeconds(5);
    private static final Duration LAST_CALLS = Duration.ofSeconds(3);

    private final TelegramConfig config;
    private final Reception reception;
    private final Inbox inbox;
    private final Intake.Capacity capacity;
    private final StopSignal stopTaking = new StopSignal();
    private final StopSignal stopAnswering = new StopSignal();
    private final Tally taking = new Tally();
    private final TelegramApi api;
    private final Outbox outbox;
    private final Source source;

    private volatile @Nullable Intake intake;

    public TelegramBot(
            TelegramConfig config, Reception reception, Inbox inbox, ReplyLinks links, SettingsStore settings) {
        this(config, reception, inbox, links, settings, Intake.Capacity.STANDARD);
    }

    TelegramBot(
            TelegramConfig config,
            Reception reception,
            Inbox inbox,
            ReplyLinks links,
            SettingsStore settings,
            Intake.Capacity capacity) {
        this.config = config;
        this.reception = reception;
        this.inbox = inbox;
        this.capacity = capacity;
        this.api = new TelegramApi(config, stopAnswering);
        this.outbox = new Outbox(new Messenger(api), links, settings);
        this.source = config.webhook().isPresent()
                ? new Webhook(config.webhook().get(), api, inbox, stopTaking)
                : new Poller(api, inbox, stopTaking);
    }

    @Override
    public String name() {
        return Event.Origin.PLATFORM;
    }

    @Override
    public void run() throws InterruptedException {
        taking.add();
        try {
            User self = api.call("getMe", TelegramApi.Patience.LASTING, client -> client.execute(new GetMe()));
            CommandMenu.register(api, reception.referee().listed());
            Updates updates = new Updates(self, reception.referee());
            Intake started = new Intake(
                    updates, reception, inbox, new Conversations(reception, api, outbox), capacity, stopAnswering);
            intake = started;
            Daemons.named("telegram-upkeep").newThread(() -> keepUp(started)).start();
            LOG.info("Telegram is ready, as @{}", self.getUserName());
            source.run(started);
        } catch (Rejection rejection) {
            if (rejection.isPassing()) {
                throw new IllegalStateException("Telegram cannot be reached: " + rejection.getMessage(), rejection);
            }
            throw rejection.isBadToken()
                    ? TelegramApi.tokenRefused()
                    : new Misconfigured("Telegram will not start the bot: " + rejection.getMessage());
        } finally {
            taking.remove();
        }
    }

    private void keepUp(Intake started) {
        Intake.warmUp();
        try {
            while (stopAnswering.pause(UPKEEP_EVERY)) {
                Stores.write(inbox::renew);
                started.tidy();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void stop() throws InterruptedException {
        stopTaking.raise();
        api.cancelPoll();
        taking.awaitAtMost(0, LAST_POLL);
        Intake started = intake;
        boolean drained = started == null || started.drain(DRAIN);
        stopAnswering.raise();
        if (started != null) {
            if (!drained) {
                // What is in flight may finish. The rest stays in the inbox for the next start.
                started.drain(LAST_CALLS);
                Stores.write(inbox::release);
            }
            started.tidy();
        }
    }

    @Override
    public boolean isUp() {
        return source.isUp();
    }

    @Override
    public Map<String, HttpHandler> routes() {
        return source instanceof Webhook webhook
                ? Map.of(config.webhook().orElseThrow().path(), webhook)
                : Map.of();
    }

    @Override
    public List<String> check() throws IOException {
        try {
            User self = api.once(client -> client.execute(new GetMe()));
            return List.of(
                    "the token is @" + self.getUserName() + "'s: https://t.me/" + self.getUserName(),
                    Boolean.TRUE.equals(self.getSupportInlineQueries())
                            ? "inline mode is on"
                            : "inline mode is off; @BotFather's /setinline switches it on");
        } catch (Rejection rejection) {
            if (rejection.isBadToken()) {
                throw TelegramApi.tokenRefused();
            }
            throw new IOException(rejection.getMessage(), rejection);
        }
    }
}
