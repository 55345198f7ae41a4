package dev.arbitro.platform.discord;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.GZIPInputStream;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.Interceptor;
import okhttp3.Response;

/**
 * Retries an answer to an interaction at a pace that fits its three seconds. JDA would not retry a 500, rounds a 429's
 * wait up to whole seconds, and lets nobody send a first response twice.
 */
final class InteractionRetries implements Interceptor {

    private static final Duration FOLLOW_UP_WINDOW = Duration.ofSeconds(10);

    /** How long after its window the last attempt may wait for its answer. */
    private static final long LAST_ANSWER_MILLIS = 500;

    private static final long FIRST_PAUSE_MILLIS = 50;
    private static final long MAX_PAUSE_MILLIS = 300;
    private static final int MAX_ERROR_BYTES = 4096;

    /** This leaves half a second to send the text without its picture. */
    private final Duration firstResponseWindow;

    /** A connection that died while idle takes a request and stays silent. */
    private final long silenceMillis;

    InteractionRetries(Duration firstResponseWithin) {
        this.firstResponseWindow = firstResponseWithin.minusMillis(500);
        this.silenceMillis = firstResponseWithin.toMillis() * 2 / 5;
    }

    @Override
    public Response intercept(Chain chain) throws IOException {
        List<String> path = chain.request().url().pathSegments();
        if (path.contains("interactions")) {
            return retry(chain, firstResponseWindow, silenceMillis);
        }
        return path.contains("webhooks")
                ? retry(chain, FOLLOW_UP_WINDOW, FOLLOW_UP_WINDOW.toMillis())
                : chain.proceed(chain.request());
    }

    private static Response retry(Chain chain, Duration window, long firstTimeoutMillis) throws IOException {
        long deadline = System.nanoTime() + window.toNanos();
        Chain attempt = withTimeouts(chain, firstTimeoutMillis);
        for (long backoff = FIRST_PAUSE_MILLIS; ; backoff = Math.min(2 * backoff, MAX_PAUSE_MILLIS)) {
            long pause = backoff;
            try {
                Response response = send(attempt);
                if (response.code() == 429) {
                    pause = retryAfterMillis(response);
                }
                if ((response.code() != 429 && response.code() < 500) || pause > millisUntil(deadline)) {
                    return response;
                }
                response.close();
            } catch (IOException cut) {
                if (chain.call().isCanceled() || pause > millisUntil(deadline)) {
                    throw cut;
                }
            }
            sleep(pause);
            attempt = withTimeouts(chain, Math.max(0, millisUntil(deadline)) + LAST_ANSWER_MILLIS);
        }
    }

    private static Chain withTimeouts(Chain chain, long millis) {
        int timeout = Math.toIntExact(millis);
        return chain.withConnectTimeout(timeout, TimeUnit.MILLISECONDS)
                .withWriteTimeout(timeout, TimeUnit.MILLISECONDS)
                .withReadTimeout(timeout, TimeUnit.MILLISECONDS);
    }

    private static long millisUntil(long deadline) {
        return TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime());
    }

    /** "Already acknowledged" means that an attempt whose answer was lost did arrive, which is success. */
    private static Response send(Chain chain) throws IOException {
        Response response = chain.proceed(chain.request());
        if (response.code() == 400
                && errorOf(response).getInt("code", 0) == ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED.getCode()) {
            response.close();
            return response.newBuilder()
                    .code(204)
                    .body(okhttp3.ResponseBody.EMPTY)
                    .removeHeader("Content-Encoding")
                    .build();
        }
        return response;
    }

    /** A global limit, or one without a figure, is left to JDA, which pauses every route for it. */
    private static long retryAfterMillis(Response response) throws IOException {
        DataObject error = errorOf(response);
        return error.getBoolean("global") || !error.hasKey("retry_after")
                ? Long.MAX_VALUE
                : (long) Math.ceil(error.getDouble("retry_after") * 1000);
    }

    private static DataObject errorOf(Response response) throws IOException {
        InputStream body = response.peekBody(MAX_ERROR_BYTES).byteStream();
        try (InputStream json = "gzip".equals(response.header("Content-Encoding")) ? new GZIPInputStream(body) : body) {
            return DataObject.fromJson(json.readAllBytes());
        } catch (ParsingException notJson) {
            return DataObject.empty();
        }
    }

    private static void sleep(long millis) throws InterruptedIOException {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }
}
