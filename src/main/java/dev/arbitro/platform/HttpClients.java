package dev.arbitro.platform;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.TimeUnit;
import okhttp3.ConnectionPool;
import okhttp3.OkHttpClient;

/** What the bots' HTTP clients share. */
public final class HttpClients {
    private HttpClients() {}

    public static OkHttpClient.Builder builder() {
        return new OkHttpClient.Builder()
                .connectionPool(new ConnectionPool(32, 1, TimeUnit.MINUTES))
                .addNetworkInterceptor(chain -> {
                    // Otherwise the last part of an upload waits up to 40 ms for an acknowledgement.
                    requireNonNull(chain.connection()).socket().setTcpNoDelay(true);
                    return chain.proceed(chain.request());
                });
    }
}
