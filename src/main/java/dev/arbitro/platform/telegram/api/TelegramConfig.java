package dev.arbitro.platform.telegram.api;

import java.net.URI;
import java.util.Optional;

/** How to reach Telegram. Without a webhook, the bot polls. */
public record TelegramConfig(String token, URI api, Optional<Webhook> webhook) {

    public static final URI DEFAULT_API = URI.create("https://api.telegram.org");

    /** The public address that Telegram posts to, and the secret that proves that it was Telegram. */
    public record Webhook(URI url, String secret) {

        public String path() {
            return url.getPath().isEmpty() ? "/" : url.getPath();
        }

        @Override
        public String toString() {
            return url.toString();
        }
    }

    /** The public part of the token, which tells bots that share a store apart. */
    public String botId() {
        return token.substring(0, Math.max(0, token.indexOf(':')));
    }

    @Override
    public String toString() {
        return "Telegram at " + api;
    }
}
