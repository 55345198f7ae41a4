package dev.arbitro.platform.telegram;

import dev.arbitro.core.bot.Backoff;
import dev.arbitro.core.bot.Daemons;
import dev.arbitro.core.bot.Misconfigured;
import dev.arbitro.core.bot.PromptSockets;
import dev.arbitro.core.bot.StopSignal;
import java.net.URI;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import okhttp3.ConnectionPool;
import okhttp3.Dispatcher;
import okhttp3.OkHttpClient;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.client.okhttp.OkHttpTelegramClient;
import org.telegram.telegrambots.meta.TelegramUrl;
import org.telegram.telegrambots.meta.exceptions.TelegramApiException;
import org.telegram.telegrambots.meta.generics.TelegramClient;

/** TelegramBots' client, with the retries that it lacks. */
final class TelegramApi {

    private static final Logger LOG = LoggerFactory.getLogger(TelegramApi.class);

    static final Duration POLL = Duration.ofSeconds(25);

    /** How long to keep trying through 5xx answers and cut connections. Waiting out a 429 is not counted. */
    enum Patience {
        NONE(1),
        /** About four seconds: for a picture, which text can stand in for, and for a query, which expires. */
        BRIEF(5),
        /** About half a minute. */
        FAIR(8),
        /** About a day, which is as long as Telegram itself would have kept the update. */
        LASTING(2880),
        /** For ever, but a refused token is final. */
        AT_START(Integer.MAX_VALUE);

        private final int attempts;

        Patience(int attempts) {
            this.attempts = attempts;
        }

        /** A revoked token ends the bot by another way, and until then its replies are kept for the next start. */
        boolean bears(Rejection rejection, int failures) {
            return failures < attempts && (rejection.isPassing() || (this == LASTING && rejection.isUnauthorized()));
        }
    }

    @FunctionalInterface
    interface Call<T> {
        T on(TelegramClient client) throws TelegramApiException;
    }

    private final OkHttpClient http;
    private final TelegramClient client;
    private final StopSignal stop;

    /** When each throttled chat or method may be used again, by {@link System#nanoTime}. */
    private final Map<String, Long> barredUntil = new ConcurrentHashMap<>();

    TelegramApi(TelegramConfig config, StopSignal stop) {
        this.stop = stop;
        Dispatcher dispatcher = new Dispatcher(Executors.newCachedThreadPool(Daemons.named("telegram-http")));
        // The default of five calls to one host would let five slow chats hold up the rest.
        dispatcher.setMaxRequests(Lanes.MOST_RUNNING + 1);
        dispatcher.setMaxRequestsPerHost(Lanes.MOST_RUNNING + 1);
        http = new OkHttpClient.Builder()
                .dispatcher(dispatcher)
                .socketFactory(new PromptSockets())
                .connectionPool(new ConnectionPool(32, 1, TimeUnit.MINUTES))
                .readTimeout(POLL.plusSeconds(10))
                .build();
        URI api = config.api();
        int port = api.getPort() >= 0 ? api.getPort() : api.getScheme().equals("https") ? 443 : 80;
        client = new OkHttpTelegramClient(
                http, config.token(), new TelegramUrl(api.getScheme(), api.getHost(), port, false));
    }

    static Misconfigured tokenRefused() {
        return new Misconfigured(
                "Telegram refused the bot token: check ARBITRO_TELEGRAM_TOKEN, or ask @BotFather for a new one");
    }

    <T> T once(Call<T> call) throws Rejection {
        try {
            return call.on(client);
        } catch (TelegramApiException e) {
            throw new Rejection(e);
        }
    }

    /**
     * Calls until it succeeds, is refused for good, or patience runs out.
     *
     * @param throttled what a 429 bars: the chat, or the method if there is no chat
     * @throws CancellationException if the bot stops first
     */
    <T> T call(String throttled, Patience patience, Call<T> call) throws Rejection {
        Backoff backoff = new Backoff();
        int failures = 0;
        while (true) {
            awaitTurn(throttled);
            try {
                return once(call);
            } catch (Rejection rejection) {
                Optional<Duration> retryAfter = rejection.retryAfter();
                if (retryAfter.isPresent()) {
                    long now = System.nanoTime();
                    barredUntil.values().removeIf(until -> until - now < 0);
                    barredUntil.put(throttled, now + retryAfter.get().toNanos());
                } else if (patience.bears(rejection, ++failures)) {
                    LOG.warn("Telegram failed, and will be tried again: {}", rejection.getMessage());
                    pause(backoff.next());
                } else {
                    throw rejection;
                }
            }
        }
    }

    /** Hangs up on the long poll, which would otherwise keep a stopping bot waiting. */
    void cancelPoll() {
        http.dispatcher().runningCalls().stream()
                .filter(call -> call.request()
                        .url()
                        .encodedPath()
                        .toLowerCase(Locale.ROOT)
                        .endsWith("/getupdates"))
                .forEach(okhttp3.Call::cancel);
    }

    private void awaitTurn(String throttled) {
        Long until = barredUntil.get(throttled);
        if (until != null && until - System.nanoTime() > 0) {
            pause(Duration.ofNanos(until - System.nanoTime()));
        }
    }

    private void pause(Duration time) {
        if (!stop.pause(time)) {
            throw new CancellationException("the bot is stopping");
        }
    }
}
