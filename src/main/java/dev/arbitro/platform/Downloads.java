package dev.arbitro.platform;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/** Fetches a player's file. Its callers give it only their platform's own address, so it follows no redirect. */
public final class Downloads {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final OkHttpClient http;

    public Downloads(OkHttpClient shared) {
        this.http =
                shared.newBuilder().followRedirects(false).callTimeout(PATIENCE).build();
    }

    /** An address may hold a token, so no failure quotes it. */
    public InputStream open(HttpUrl address) throws IOException {
        Response response =
                http.newCall(new Request.Builder().url(address).build()).execute();
        if (!response.isSuccessful()) {
            response.close();
            throw new IOException("a download got status " + response.code());
        }
        return response.body().byteStream();
    }
}
