package dev.arbitro.platform.discord;

import dev.arbitro.core.bot.Backoff;
import dev.arbitro.core.bot.Bot;
import dev.arbitro.core.bot.Misconfigured;
import dev.arbitro.core.bot.PromptSockets;
import dev.arbitro.core.bot.StopSignal;
import dev.arbitro.core.bot.Tally;
import dev.arbitro.core.chat.Reception;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.events.session.ShutdownEvent;
import net.dv8tion.jda.api.exceptions.InvalidTokenException;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.requests.CloseCode;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.sharding.ShardManager;
import okhttp3.ConnectionPool;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The Discord connection from start to stop. Once it is up, JDA resumes and reconnects by itself. */
public final class DiscordBot implements Bot {

    private static final Logger LOG = LoggerFactory.getLogger(DiscordBot.class);

    private static final Duration DRAIN = Duration.ofSeconds(6);
    private static final int LONGEST_RECONNECT_DELAY_SECONDS = 60;

    private final DiscordConfig config;
    private final Reception reception;
    private final StopSignal stop = new StopSignal();
    private final Tally unanswered = new Tally();

    /** Completed with the reason when a shard ends for good. */
    private final CompletableFuture<String> ended = new CompletableFuture<>();

    private volatile @Nullable ShardManager shards;
    private volatile boolean registered;

    public DiscordBot(DiscordConfig config, Reception reception) {
        this.config = config;
        this.reception = reception;
    }

    @Override
    public String name() {
        return Senders.PLATFORM;
    }

    @Override
    public void run() {
        DiscordApi api = api();
        Backoff backoff = new Backoff();
        while (!start(api)) {
            if (!stop.pause(backoff.next())) {
                return;
            }
        }
        String reason = ended.join();
        if (!stop.isRaised()) {
            throw new Misconfigured(reason);
        }
    }

    private boolean start(DiscordApi api) {
        try {
            ShardManager manager = shards;
            if (manager == null) {
                manager = connect(api);
                shards = manager;
            }
            // Commands are global, so of several processes the one with the first shard speaks for all.
            JDA first = manager.getShardById(0);
            if (first != null) {
                SlashCommands.register(first, reception.referee().listed());
            }
            registered = true;
            LOG.info("Discord is ready");
            return true;
        } catch (InvalidTokenException e) {
            throw DiscordApi.tokenRefused();
        } catch (Misconfigured e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            LOG.warn("Discord cannot be reached: {}", e.toString());
            return ended.isDone();
        }
    }

    private ShardManager connect(DiscordApi api) throws IOException {
        DiscordApi.Gateway gateway = api.gateway();
        DiscordConfig.Shards own =
                config.shards().orElse(new DiscordConfig.Shards(0, gateway.shards() - 1, gateway.shards()));
        return DefaultShardManagerBuilder.createLight(config.token(), List.of())
                .setRestConfig(new RestConfig().setBaseUrl(config.api().toString()))
                .setHttpClient(api.http())
                .setSessionController(new GatewaySessions(api, gateway, stop))
                .setShardsTotal(own.total())
                .setShards(own.first(), own.last())
                .setMaxReconnectDelay(LONGEST_RECONNECT_DELAY_SECONDS)
                .setEnableShutdownHook(false)
                .addEventListeners(new Interactions(reception, unanswered), new ListenerAdapter() {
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

    private DiscordApi api() {
        OkHttpClient http = new OkHttpClient.Builder()
                .socketFactory(new PromptSockets())
                .connectionPool(new ConnectionPool(32, 1, TimeUnit.MINUTES))
                .addInterceptor(new QuickRetries())
                .build();
        return new DiscordApi(config, http);
    }

    @Override
    public void stop() {
        stop.raise();
        ShardManager manager = shards;
        if (manager != null) {
            // JDA takes no new request once it is shutting down, so the answers go first.
            unanswered.awaitAtMost(0, DRAIN);
            List<JDA> running = manager.getShards();
            manager.shutdown();
            running.stream().findFirst().ifPresent(DiscordBot::awaitGoodbye);
        }
        ended.complete("stopped");
    }

    private static void awaitGoodbye(JDA shard) {
        try {
            if (!shard.awaitShutdown(Duration.ofSeconds(2))) {
                LOG.info("Discord was left without a goodbye");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public int waiting() {
        return unanswered.count();
    }

    @Override
    public boolean isUp() {
        ShardManager manager = shards;
        return registered
                && manager != null
                && manager.getShardsQueued() == 0
                && manager.getShards().stream().allMatch(shard -> shard.getStatus() == JDA.Status.CONNECTED);
    }

    @Override
    public List<String> check() throws IOException {
        DiscordApi api = api();
        DiscordApi.Account account = api.account();
        IdentifyBudget budget = api.gateway().budget();
        return List.of(
                "the token is " + account.name() + "'s, with " + budget.remaining() + " of today's " + budget.total()
                        + " sessions left",
                "invite it with https://discord.com/oauth2/authorize?client_id=" + account.id()
                        + "&scope=bot+applications.commands");
    }
}
