package dev.arbitro.platform.telegram;

import com.sun.net.httpserver.HttpHandler;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.platform.Bot;
import dev.arbitro.platform.BotClock;
import dev.arbitro.platform.DaemonThreads;
import dev.arbitro.platform.FatalConfigException;
import dev.arbitro.platform.InFlightCounter;
import dev.arbitro.platform.PictureBudget;
import dev.arbitro.platform.Poster;
import dev.arbitro.platform.RequestQueue;
import dev.arbitro.platform.StopSignal;
import dev.arbitro.platform.telegram.api.Origin;
import dev.arbitro.platform.telegram.api.TelegramApi;
import dev.arbitro.platform.telegram.api.TelegramCallException;
import dev.arbitro.platform.telegram.api.TelegramConfig;
import dev.arbitro.platform.telegram.inbound.InboxWorker;
import dev.arbitro.platform.telegram.inbound.PerChatExecutor;
import dev.arbitro.platform.telegram.inbound.Poller;
import dev.arbitro.platform.telegram.inbound.UpdateReader;
import dev.arbitro.platform.telegram.inbound.UpdateReceiver;
import dev.arbitro.platform.telegram.inbound.UpdateSource;
import dev.arbitro.platform.telegram.inbound.Webhook;
import dev.arbitro.platform.telegram.outbound.ChatMoves;
import dev.arbitro.platform.telegram.outbound.CommandMenu;
import dev.arbitro.platform.telegram.outbound.MessageCalls;
import dev.arbitro.platform.telegram.outbound.Outbox;
import dev.arbitro.platform.telegram.outbound.Prompts;
import dev.arbitro.platform.telegram.outbound.ReplySender;
import dev.arbitro.platform.telegram.outbound.TelegramPoster;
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

    private static final Duration MAINTENANCE_INTERVAL = Duration.ofSeconds(5);

    /** Stopping takes three steps, within the ten seconds that service managers allow. */
    private static final Duration LAST_POLL = Duration.ofSeconds(1);

    private static final Duration DRAIN = Duration.ofSeconds(5);
    private static final Duration LAST_CALLS = Duration.ofSeconds(3);

    private final TelegramConfig config;
    private final RequestQueue requestQueue;
    private final Inbox inbox;
    private final UpdateReceiver.Capacity capacity;
    private final StopSignal stopReceiving;
    private final StopSignal stopAnswering;
    private final BotClock clock;
    private final InFlightCounter receiving = new InFlightCounter();
    private final TelegramApi api;
    private final PerChatExecutor executor = new PerChatExecutor("telegram-chat");
    private final ChatMoves moves;
    private final InboxWorker inboxWorker;
    private final UpdateSource source;
    private final Thread maintenance =
            DaemonThreads.named("telegram-maintenance").newThread(this::maintain);

    public TelegramBot(TelegramConfig config, RequestQueue requestQueue, TelegramStores stores, BotClock clock) {
        this(config, requestQueue, stores, clock, UpdateReceiver.Capacity.STANDARD);
    }

    TelegramBot(
            TelegramConfig config,
            RequestQueue requestQueue,
            TelegramStores stores,
            BotClock clock,
            UpdateReceiver.Capacity capacity) {
        this.clock = clock;
        this.stopReceiving = new StopSignal(clock);
        this.stopAnswering = new StopSignal(clock);
        this.config = config;
        this.requestQueue = requestQueue;
        this.inbox = stores.inbox();
        this.capacity = capacity;
        // A call for each chat that is being answered and for each whose outbox is being sent, the poll, and the menu.
        this.api = new TelegramApi(config, 2 * PerChatExecutor.MAX_RUNNING + 2, stopAnswering, clock);
        this.moves = new ChatMoves(stores.chats());
        this.inboxWorker = new InboxWorker(inbox, executor, eventHandler(stores), stopAnswering);
        this.source = config.webhook().isPresent()
                ? new Webhook(config.webhook().get(), api, stopReceiving)
                : new Poller(api, inbox, inboxWorker, stopReceiving, clock);
    }

    private EventHandler eventHandler(TelegramStores stores) {
        MessageCalls messageCalls = new MessageCalls(api);
        Prompts prompts =
                new Prompts(messageCalls, stores.prompts(), stores.chats().dialogues());
        ReplySender replySender = new ReplySender(messageCalls, stores.links(), moves, prompts);
        PictureBudget pictures = new PictureBudget(capacity.pictureBytes());
        return new EventHandler(
                requestQueue, api, replySender, moves, stores, new Outbox(api, replySender, pictures), pictures);
    }

    @Override
    public String name() {
        return Origin.PLATFORM;
    }

    @Override
    public void run() {
        receiving.add();
        try {
            User self = api.call(new GetMe(), TelegramApi.RetryPolicy.FOREVER);
            startBackgroundWork();
            LOG.info("Telegram is ready, as @{}", self.getUserName());
            source.run(new UpdateReceiver(
                    new UpdateReader(self, requestQueue.referee()),
                    requestQueue,
                    inbox,
                    executor,
                    inboxWorker,
                    capacity));
        } catch (TelegramCallException failure) {
            throw failure.isBadToken()
                    ? TelegramApi.tokenRefused()
                    : new FatalConfigException("Telegram will not start the bot: " + failure.getMessage());
        } catch (CancellationException stopping) {
            LOG.info("Stopped before Telegram could be reached");
        } finally {
            receiving.remove();
        }
    }

    /** {@link #run} is called again after a bug, and must not start the threads twice. */
    private void startBackgroundWork() {
        if (maintenance.getState() == Thread.State.NEW) {
            maintenance.start();
            DaemonThreads.named("telegram-menu")
                    .newThread(() ->
                            CommandMenu.register(api, requestQueue.referee().listed()))
                    .start();
        }
    }

    private void maintain() {
        UpdateReceiver.warmUp();
        do {
            inboxWorker.retryErasing();
            moves.retryAll();
            BestEffort.write(inbox::renew);
            if (!stopReceiving.isRaised()) {
                BestEffort.write(() -> inboxWorker.adopt(inbox::adoptAbandoned));
            }
        } while (stopAnswering.idle(MAINTENANCE_INTERVAL));
    }

    @Override
    public void stop() {
        stopReceiving.raise();
        api.cancelPoll();
        receiving.awaitAtMost(0, LAST_POLL);
        boolean drained = clock.await(executor.jobs().drained(), DRAIN);
        if (!drained) {
            LOG.info("Leaving up to {} Telegram updates in the inbox for the next start", waiting());
        }
        stopAnswering.raise();
        moves.abandon();
        // What is in flight may still finish.
        executor.jobs().awaitAtMost(0, LAST_CALLS);
        // It must not renew the leases after they are released.
        DaemonThreads.join(List.of(maintenance), LAST_POLL);
        inboxWorker.retryErasing();
        if (!drained) {
            BestEffort.write(inbox::release);
        }
    }

    @Override
    public Poster poster() {
        return new TelegramPoster(api, moves);
    }

    @Override
    public int waiting() {
        return executor.jobs().count();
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
            User self = api.once(new GetMe());
            return List.of(
                    "the token is @" + self.getUserName() + "'s: https://t.me/" + self.getUserName(),
                    Boolean.TRUE.equals(self.getSupportInlineQueries())
                            ? "inline mode is on"
                            : "inline mode is off; @BotFather's /setinline switches it on");
        } catch (TelegramCallException failure) {
            if (failure.isBadToken()) {
                throw TelegramApi.tokenRefused();
            }
            throw new IOException(failure.getMessage(), failure);
        }
    }
}
