package dev.arbitro.platform.telegram.inbound;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.arbitro.platform.StopSignal;
import dev.arbitro.platform.telegram.api.TelegramApi;
import dev.arbitro.platform.telegram.api.TelegramCallException;
import dev.arbitro.platform.telegram.api.TelegramConfig;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.updates.GetWebhookInfo;
import org.telegram.telegrambots.meta.api.methods.updates.SetWebhook;

/** Receives Telegram's posts. Any answer but 200 makes Telegram send the update again, perhaps to another copy. */
public final class Webhook implements UpdateSource, HttpHandler {

    private static final Logger LOG = LoggerFactory.getLogger(Webhook.class);

    static final int MAX_BODY_BYTES = 256 * 1024;

    private static final Duration HEARTBEAT = Duration.ofSeconds(5);

    private final TelegramConfig.Webhook config;
    private final TelegramApi api;

    private final StopSignal stop;

    private volatile @Nullable UpdateReceiver receiver;
    private volatile boolean up;

    public Webhook(TelegramConfig.Webhook config, TelegramApi api, StopSignal stop) {
        this.config = config;
        this.api = api;

        this.stop = stop;
    }

    @Override
    public boolean isUp() {
        return up;
    }

    @Override
    public void run(UpdateReceiver started) throws TelegramCallException {
        receiver = started;
        SetWebhook webhook = SetWebhook.builder()
                .url(config.url().toString())
                .secretToken(config.secret())
                .allowedUpdates(UpdateReader.KINDS)
                .build();
        api.call("setWebhook", TelegramApi.RetryPolicy.FOREVER, client -> client.execute(webhook));
        do {

            up = isStillOurs();
        } while (stop.idle(HEARTBEAT));
        up = false;
    }

    private boolean isStillOurs() {
        try {
            boolean ours = config.url()
                    .toString()
                    .equals(api.once(new GetWebhookInfo()).getUrl());
            if (up && !ours) {
                LOG.warn("Another program has removed or replaced the Telegram webhook; a restart sets it again");
            }
            return ours;
        } catch (TelegramCallException failure) {
            if (failure.isUnauthorized()) {
                throw TelegramApi.tokenRefused();
            }
            LOG.warn("Telegram cannot be reached: {}", failure.getMessage());
            return false;
        }
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(statusFor(exchange), -1);
        }
    }

    private int statusFor(HttpExchange exchange) throws IOException {
        if (!exchange.getRequestMethod().equals("POST")) {
            return HttpURLConnection.HTTP_BAD_METHOD;
        }
        String secret = exchange.getRequestHeaders().getFirst("X-Telegram-Bot-Api-Secret-Token");
        if (secret == null
                || !MessageDigest.isEqual(
                        secret.getBytes(UTF_8), config.secret().getBytes(UTF_8))) {
            return HttpURLConnection.HTTP_FORBIDDEN;
        }
        byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
        if (body.length > MAX_BODY_BYTES) {
            return HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
        }
        try {
            return receive(InboxWorker.MAPPER.readTree(body))
                    ? HttpURLConnection.HTTP_OK
                    : HttpURLConnection.HTTP_UNAVAILABLE;
        } catch (JsonProcessingException e) {
            return HttpURLConnection.HTTP_BAD_REQUEST;
        }
    }

    private boolean receive(JsonNode update) {
        UpdateReceiver running = receiver;
        try {
            if (running == null || stop.isRaised() || !running.awaitRoom(Duration.ZERO)) {
                return false;
            }
            running.receive(List.of(update)).join();
            return true;
        } catch (CompletionException | CancellationException stopping) {
            return false;
        }
    }
}
