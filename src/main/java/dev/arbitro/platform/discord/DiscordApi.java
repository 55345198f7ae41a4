package dev.arbitro.platform.discord;

import dev.arbitro.platform.FatalConfigException;
import java.io.IOException;
import java.time.Duration;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.OkHttpClient;

/** The REST calls that are made before JDA is running. */
final class DiscordApi {

    private final DiscordConfig config;
    private final OkHttpClient http;

    DiscordApi(DiscordConfig config, OkHttpClient http) {
        this.config = config;
        this.http = http;
    }

    /** Where the gateway is, how many shards it wants, and how many more sessions it will start today. */
    record Gateway(String url, int shards, int concurrency, IdentifyBudget budget) {}

    record Account(String id, String name) {}

    static FatalConfigException tokenRefused() {
        return new FatalConfigException("Discord refused the bot token: reset it on the Bot page of the developer"
                + " portal, and give the new one to arbitro setup or set ARBITRO_DISCORD_TOKEN");
    }

    Gateway gateway() throws IOException {
        DataObject gateway = get("gateway/bot");
        DataObject limit = gateway.getObject("session_start_limit");
        IdentifyBudget budget = new IdentifyBudget(
                limit.getInt("total"), limit.getInt("remaining"), Duration.ofMillis(limit.getLong("reset_after")));
        return new Gateway(
                gateway.getString("url"), gateway.getInt("shards"), limit.getInt("max_concurrency", 1), budget);
    }

    Account account() throws IOException {
        DataObject self = get("users/@me");
        return new Account(self.getString("id"), self.getString("username"));
    }

    /** Discord then posts every interaction to that address, and none to the gateway. */
    boolean hasInteractionsEndpoint() throws IOException {
        return !get("applications/@me")
                .getString("interactions_endpoint_url", "")
                .isEmpty();
    }

    private DataObject get(String route) throws IOException {
        okhttp3.Request request = new okhttp3.Request.Builder()
                .url(config.api() + route)
                .header("Authorization", "Bot " + config.token())
                .header("User-Agent", RestConfig.USER_AGENT)
                .build();
        try (okhttp3.Response response = http.newCall(request).execute()) {
            if (response.code() == 401) {
                throw tokenRefused();
            }
            if (!response.isSuccessful()) {
                throw new IOException("Discord answered " + route + " with status " + response.code());
            }
            return DataObject.fromJson(response.body().bytes());
        } catch (ParsingException e) {
            throw new IOException("Discord's answer to " + route + " is not JSON", e);
        }
    }
}
