package dev.arbitro.platform.discord;

import dev.arbitro.platform.Backoff;
import dev.arbitro.platform.Bot;
import dev.arbitro.platform.BotClock;
import dev.arbitro.platform.DaemonThreads;
import dev.arbitro.platform.Downloads;
import dev.arbitro.platform.FatalConfigException;
import dev.arbitro.platform.HttpClients;
import dev.arbitro.platform.Poster;
import dev.arbitro.platform.RequestQueue;
import dev.arbitro.platform.StopSignal;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.events.session.ShutdownEvent;
import net.dv8tion.jda.api.exceptions.InvalidTokenException;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.requests.CloseCode;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.sharding.ShardManager;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The Discord connection from start to stop. Once it is up, JDA resumes and reconnects by itself. */
public final class DiscordBot implements Bot {

    private static final Logger LOG = LoggerFactory.getLogger(DiscordBot.class);

    private static final Duration DRAIN = Duration.ofSeconds(6);
    private static final int MAX_RECONNECT_DELAY_SECONDS = 60;
    static final int MAX_REST_CALLS = 64;

    private final DiscordConfig config;
    private final RequestQueue requestQueue;
    private final StopSignal stop;
    private final RepliesInFlight replies;
    private final InteractionResponder.Timing timing;

    /** Completed with the reason when a shard ends for good. */
    private final CompletableFuture<String> ended = new CompletableFuture<>();

    private volatile @Nullable ShardManager shards;
    private volatile boolean registered;

    public DiscordBot(DiscordConfig config, RequestQueue requestQueue, BotClock clock) {
        this(config, requestQueue, clock, InteractionResponder.Timing.STANDARD);
    }

    DiscordBot(DiscordConfig config, RequestQueue requestQueue, BotClock clock, InteractionResponder.Timing timing) {
        this.stop = new StopSignal(clock);
        this.config = config;
        this.replies = new RepliesInFlight(clock);
        this.requestQueue = requestQueue;
        this.timing = timing;
    }

    @Override
    public String name() {
        return Senders.PLATFORM;
    }

    @Override
    public void run() {
        OkHttpClient http = httpClient();
        Backoff backoff = new Backoff();
        while (!start(http)) {
            if (!stop.pause(backoff.next())) {
                return;
            }
        }
        String reason = ended.join();
        if (!stop.isRaised()) {
            throw new FatalConfigException(reason);
        }
    }

    private boolean start(OkHttpClient http) {
        try {
            ShardManager manager = shards;
            if (manager == null) {
                manager = connect(http);
                shards = manager;
            }
            // Commands are global, so of several processes only the one with the first shard registers them.
            JDA first = manager.getShardById(0);
            if (first != null) {
                SlashCommands.register(first, requestQueue.referee().listed());
            }
            registered = true;
            LOG.info("Discord is ready");
            return true;
        } catch (InvalidTokenException e) {
            throw DiscordApi.tokenRefused();
        } catch (FatalConfigException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            LOG.warn("Discord cannot be reached: {}", e.toString());
            return ended.isDone();
        }
    }

    private ShardManager connect(OkHttpClient http) throws IOException {
        DiscordApi api = new DiscordApi(config, http);
        DiscordApi.Gateway gateway = api.gateway();
        DiscordConfig.Shards own =
                config.shards().orElse(new DiscordConfig.Shards(0, gateway.shards() - 1, gateway.shards()));
        return DefaultShardManagerBuilder.createLight(config.token(), List.of())
                .setRestConfig(new RestConfig().setBaseUrl(config.api().toString()))
                .setHttpClient(http)
                .setSessionController(new GatewaySessions(api, gateway, stop))
                .setShardsTotal(own.total())
                .setShards(own.first(), own.last())
                .setMaxReconnectDelay(MAX_RECONNECT_DELAY_SECONDS)
                .setEnableShutdownHook(false)
                // Senders reads the bot's permissions from the raw event.
                .setEventPassthrough(true)
                // JDA's own pool starts a thread for every request that is waiting for its answer.
                .setRateLimitElastic(DaemonThreads.upTo(MAX_REST_CALLS, "discord-rest"), true)
                // InteractionRetries has already tried for as long as is useful.
                .setRequestTimeoutRetry(false)
                .addEventListeners(
                        new InteractionListener(
                                requestQueue, replies, timing, new Attachments(config.api(), new Downloads(http))),
                        new HiddenChannels(),
                        new ListenerAdapter() {
                            @Override
                            public void onShutdown(ShutdownEvent event) {
                                ended.complete(reasonFor(event));
                            }
                        })
                .build();
    }

    private static String reasonFor(ShutdownEvent event) {
        CloseCode code = event.getCloseCode();
        if (code == CloseCode.AUTHENTICATION_FAILED) {
            return String.valueOf(DiscordApi.tokenRefused().getMessage());
        }
        return "Discord ended the connection for good with code " + event.getCode()
                + (code == null ? "" : ": " + code.getMeaning());
    }

    private OkHttpClient httpClient() {
        return HttpClients.builder()
                .addInterceptor(DiscordBot::withoutEcho)
                .addInterceptor(new InteractionRetries(timing.giveUpAfter()))
                .build();
    }

    /** JDA asks to have each first response sent back as a whole message, and parses it. Nothing here reads that. */
    private static Response withoutEcho(Interceptor.Chain chain) throws IOException {
        HttpUrl url = chain.request()
                .url()
                .newBuilder()
                .removeAllQueryParameters("with_response")
                .build();
        return chain.proceed(chain.request().newBuilder().url(url).build());
    }

    @Override
    public void stop() {
        stop.raise();
        ShardManager manager = shards;
        if (manager != null) {
            // JDA takes no new request once it is shutting down, so the answers go first.
            replies.counter().awaitAtMost(0, DRAIN);
            List<JDA> running = manager.getShards();
            manager.shutdown();
            running.stream().findFirst().ifPresent(DiscordBot::awaitShutdown);
        }
        ended.complete("stopped");
    }

    private static void awaitShutdown(JDA shard) {
        try {
            if (!shard.awaitShutdown(Duration.ofSeconds(2))) {
                LOG.info("Discord did not confirm the shutdown in time");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public Poster poster() {
        return new DiscordPoster(() -> Optional.ofNullable(shards)
                .flatMap(manager -> manager.getShards().stream().findAny()));
    }

    @Override
    public int waiting() {
        return replies.counter().count();
    }

    @Override
    public boolean isUp() {
        ShardManager manager = shards;
        return registered
                && !replies.areFailing()
                && manager != null
                && manager.getShardsQueued() == 0
                && manager.getShards().stream().allMatch(shard -> shard.getStatus() == JDA.Status.CONNECTED);
    }

    @Override
    public List<String> obstacles() throws IOException {
        return new DiscordApi(config, httpClient()).hasInteractionsEndpoint()
                ? List.of("an Interactions Endpoint URL is set, so no command reaches Arbitro: clear it on the"
                        + " General Information page of the developer portal")
                : List.of();
    }

    @Override
    public List<String> check() throws IOException {
        DiscordApi api = new DiscordApi(config, httpClient());
        DiscordApi.Account account = api.account();
        IdentifyBudget budget = api.gateway().budget();
        return List.of(
                "the token is " + account.name() + "'s, with " + budget.remaining() + " of today's " + budget.total()
                        + " sessions left",
                "invite it with https://discord.com/oauth2/authorize?client_id=" + account.id()
                        + "&scope=bot+applications.commands&permissions=" + Permission.getRaw(DiscordPoster.RIGHTS),
                "a clock posts only in channels where it has these, which that link asks for: "
                        + DiscordPoster.RIGHTS.stream().map(Permission::getName).collect(Collectors.joining(", ")));
    }
}
