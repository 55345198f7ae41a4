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
import java.util.concurrent.CancellationException;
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
    private final Lanes lanes = new Lanes();
    private final Backlog backlog;
    private final Source source;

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
        Outbox outbox = new Outbox(new Messenger(api), links, settings);
        this.backlog = new Backlog(inbox, lanes, new Conversations(reception, new Queries(api), outbox), stopAnswering);
        this.source = config.webhook().isPresent()
                ? new Webhook(config.webhook().get(), api, stopTaking)
                : new Poller(api, inbox, backlog, stopTaking);
    }

    @Override
    public String name() {
        return Event.Origin.PLATFORM;
    }

    @Override
    public void run() {
        taking.add();
        try {
            User self = api.call("getMe", TelegramApi.Patience.AT_START, client -> client.execute(new GetMe()));
            CommandMenu.register(api, reception.referee().listed());
            Daemons.named("telegram-upkeep").newThread(this::keepUp).start();
            LOG.info("Telegram is ready, as @{}", self.getUserName());
            source.run(new Intake(new Updates(self, reception.referee()), reception, inbox, lanes, backlog, capacity));
        } catch (Rejection rejection) {
            throw rejection.isBadToken()
                    ? TelegramApi.tokenRefused()
                    : new Misconfigured("Telegram will not start the bot: " + rejection.getMessage());
        } catch (CancellationException stopping) {
            LOG.info("Stopped before Telegram could be reached");
        } finally {
            taking.remove();
        }
    }

    private void keepUp() {
        Intake.warmUp();
        do {
            backlog.tidy();
            Stores.write(inbox::renew);
            if (!stopTaking.isRaised()) {
                Stores.write(() -> backlog.takeOver(inbox.adoptAbandoned()));
            }
        } while (stopAnswering.pause(UPKEEP_EVERY));
    }

    @Override
    public void stop() {
        stopTaking.raise();
        api.cancelPoll();
        taking.awaitAtMost(0, LAST_POLL);
        boolean drained = lanes.jobs().awaitAtMost(0, DRAIN);
        if (!drained) {
            LOG.info("Leaving up to {} Telegram updates in the inbox for the next start", waiting());
        }
        stopAnswering.raise();
        // What is in flight may still finish.
        lanes.jobs().awaitAtMost(0, LAST_CALLS);
        backlog.tidy();
        if (!drained) {
            Stores.write(inbox::release);
        }
    }

    @Override
    public int waiting() {
        return lanes.jobs().count();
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
