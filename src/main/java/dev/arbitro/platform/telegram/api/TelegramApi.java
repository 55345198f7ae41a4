package dev.arbitro.platform.telegram.api;

import dev.arbitro.platform.Backoff;
import dev.arbitro.platform.BotClock;
import dev.arbitro.platform.DaemonThreads;
import dev.arbitro.platform.Downloads;
import dev.arbitro.platform.FatalConfigException;
import dev.arbitro.platform.HttpClients;
import dev.arbitro.platform.StopSignal;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URI;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import okhttp3.Dispatcher;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.client.okhttp.OkHttpTelegramClient;
import org.telegram.telegrambots.meta.TelegramUrl;
import org.telegram.telegrambots.meta.api.methods.GetFile;
import org.telegram.telegrambots.meta.api.methods.botapimethods.BotApiMethod;
import org.telegram.telegrambots.meta.api.methods.send.SendMessage;
import org.telegram.telegrambots.meta.exceptions.TelegramApiException;
import org.telegram.telegrambots.meta.generics.TelegramClient;

/** TelegramBots' client, with the pacing and the retries that it lacks. */
public final class TelegramApi {

    private static final Logger LOG = LoggerFactory.getLogger(TelegramApi.class);

    public static final Duration POLL = Duration.ofSeconds(25);

    /** How long to keep trying through 5xx answers and cut connections. Waiting out a 429 is not counted. */
    public enum RetryPolicy {
        NONE(1),
        /** About four seconds: for a picture, which text can replace, and for a query, which expires. */
        BRIEF(5),
        /** About half a minute. */
        HALF_A_MINUTE(8),
        /** About a day, which is as long as Telegram itself would have kept the update. */
        FOR_A_DAY(2880),
        /** For ever, but a refused token is final. */
        FOREVER(Integer.MAX_VALUE);

        private final int attempts;

        RetryPolicy(int attempts) {
            this.attempts = attempts;
        }

        /** A revoked token stops the bot through the poll, and until then its replies are kept for the next start. */
        boolean allowsRetry(TelegramCallException failure, int failures) {
            return failures < attempts && (failure.isTransient() || (this == FOR_A_DAY && failure.isUnauthorized()));
        }
    }

    @FunctionalInterface
    public interface Call<T> {
        T on(TelegramClient client) throws TelegramApiException;
    }

    private final OkHttpClient http;
    private final TelegramClient client;
    private final Downloads downloads;

    /** It holds the token. */
    private final HttpUrl files;

    private final StopSignal stop;
    private final BotClock clock;
    private final Pacer pacer;

    /** When each throttled chat or method may be used again, by {@link BotClock#nanoTime}. */
    private final Map<String, Long> blockedUntil = new ConcurrentHashMap<>();

    public TelegramApi(TelegramConfig config, int maxCalls, StopSignal stop, BotClock clock) {
        this.clock = clock;
        this.stop = stop;
        this.pacer = new Pacer(clock);
        Dispatcher dispatcher = new Dispatcher(Executors.newCachedThreadPool(DaemonThreads.named("telegram-http")));
        // The default of five calls to one host would let five slow chats hold up the rest.
        dispatcher.setMaxRequests(maxCalls);
        dispatcher.setMaxRequestsPerHost(maxCalls);
        http = HttpClients.builder()
                .dispatcher(dispatcher)
                .readTimeout(POLL.plusSeconds(10))
                .build();
        URI api = config.api();
        int port = api.getPort() >= 0 ? api.getPort() : api.getScheme().equals("https") ? 443 : 80;
        client = new OkHttpTelegramClient(
                http, config.token(), new TelegramUrl(api.getScheme(), api.getHost(), port, false));
        downloads = new Downloads(http);
        files = new HttpUrl.Builder()
                .scheme(api.getScheme())
                .host(api.getHost())
                .port(port)
                .addPathSegment("file")
                .addPathSegment("bot" + config.token())
                .build();
    }

    public static FatalConfigException tokenRefused() {
        return new FatalConfigException("Telegram refused the bot token: ask @BotFather for a new one, and give it to"
                + " arbitro setup or set ARBITRO_TELEGRAM_TOKEN");
    }

    public <T extends Serializable> T once(BotApiMethod<T> method) throws TelegramCallException {
        return attempt(bot -> bot.execute(method));
    }

    private <T> T attempt(Call<T> call) throws TelegramCallException {
        try {
            return call.on(client);
        } catch (TelegramApiException e) {
            throw new TelegramCallException(e);
        }
    }

    /** Calls until it succeeds, is refused permanently, or the retry policy gives up. A 429 blocks the method. */
    public <T extends Serializable> T call(BotApiMethod<T> method, RetryPolicy retryPolicy)
            throws TelegramCallException {
        return call(method.getMethod(), retryPolicy, bot -> bot.execute(method));
    }

    /**
     * The same for any call.
     *
     * @param throttled what a 429 blocks: a method, or a chat
     * @throws CancellationException if the bot stops first
     */
    public <T> T call(String throttled, RetryPolicy retryPolicy, Call<T> call) throws TelegramCallException {
        return retry(throttled, retryPolicy, call, () -> {});
    }

    /** As {@link #call}, for a send or an edit, which first waits until Telegram's limits allow it. */
    public <T> T callPaced(long chat, RetryPolicy retryPolicy, Call<T> call) throws TelegramCallException {
        Pacer.Slot slot = pace(chat);
        return retry(Long.toString(chat), retryPolicy, call, () -> {
            pacer.noteTooManyRequests();
            pause(pacer.reserveOverall(slot));
        });
    }

    /** Waits until Telegram's limits allow a message to this chat, and counts one. {@link #onceIn} sends it. */
    public void takeSlot(long chat) {
        pause(untilUnblocked(Long.toString(chat)));
        pace(chat);
    }

    /** As {@link #once}, but the chat's other messages also obey a 429. */
    public void onceIn(long chat, SendMessage message) throws TelegramCallException {
        try {
            once(message);
        } catch (TelegramCallException failure) {
            failure.retryAfter().ifPresent(time -> {
                block(Long.toString(chat), time);
                pacer.noteTooManyRequests();
            });
            throw failure;
        }
    }

    private Pacer.Slot pace(long chat) {
        Pacer.Slot slot = pacer.reserveIn(chat);
        pause(slot.delay());
        pause(pacer.reserveOverall(slot));
        return slot;
    }

    /** Waits until a send or an edit could go to this chat at once. */
    public void awaitSlot(long chat) {
        pause(untilUnblocked(Long.toString(chat)));
        pause(pacer.untilRoomFor(1, chat));
    }

    /** Whether a second message could follow the next one at once. */
    public boolean hasSpareSlot(long chat) {
        return pacer.untilRoomFor(2, chat).isZero();
    }

    private <T> T retry(String throttled, RetryPolicy retryPolicy, Call<T> call, Runnable afterThrottling)
            throws TelegramCallException {
        Backoff backoff = new Backoff();
        int failures = 0;
        pause(untilUnblocked(throttled));
        while (true) {
            try {
                return attempt(call);
            } catch (TelegramCallException failure) {
                Optional<Duration> retryAfter = failure.retryAfter();
                if (retryAfter.isPresent()) {
                    block(throttled, retryAfter.get());
                    pause(retryAfter.get());
                    afterThrottling.run();
                } else if (retryPolicy.allowsRetry(failure, ++failures)) {
                    LOG.warn("Telegram failed, and will be tried again: {}", failure.getMessage());
                    pause(backoff.next());
                } else {
                    throw failure;
                }
                pause(untilUnblocked(throttled));
            }
        }
    }

    /** TelegramBots' own download would ignore the configured address. */
    public InputStream openFile(String id) throws IOException {
        try {
            String path = once(new GetFile(id)).getFilePath();
            return downloads.open(
                    files.newBuilder().addPathSegments(String.valueOf(path)).build());
        } catch (TelegramCallException failure) {
            throw new IOException(failure);
        }
    }

    /** Hangs up on the long poll, which would otherwise keep a stopping bot waiting. */
    public void cancelPoll() {
        http.dispatcher().runningCalls().stream()
                .filter(call -> call.request()
                        .url()
                        .encodedPath()
                        .toLowerCase(Locale.ROOT)
                        .endsWith("/getupdates"))
                .forEach(okhttp3.Call::cancel);
    }

    private void block(String throttled, Duration time) {
        LOG.warn("Telegram asks for a pause of {} s (429) for {}", time.toSeconds(), throttled);
        long now = clock.nanoTime();
        blockedUntil.values().removeIf(until -> until - now < 0);
        blockedUntil.put(throttled, now + time.toNanos());
    }

    private Duration untilUnblocked(String throttled) {
        Long until = blockedUntil.get(throttled);
        return until == null ? Duration.ZERO : Duration.ofNanos(Math.max(0, until - clock.nanoTime()));
    }

    private void pause(Duration time) {
        if (!time.isZero() && !stop.pause(time)) {
            throw new CancellationException("the bot is stopping");
        }
    }
}
