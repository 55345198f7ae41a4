package dev.arbitro.platform.telegram.api;

import java.net.URI;
import java.util.Optional;
import java.util.Set;

/** How to reach Telegram. Without a webhook, the bot polls. */
public record TelegramConfig(String token, URI api, Optional<Webhook> webhook) {

    public static final URI DEFAULT_API = URI.create("https://api.telegram.org");

    /** The public address that Telegram posts to, and the secret that proves that it was Telegram. */
    public record Webhook(URI url, String secret) {

        private static final Set<Integer> PORTS = Set.of(443, 80, 88, 8443);

        /** Why Telegram will refuse this address, if it will. */
        public Optional<String> fault() {
            if (!url.getScheme().equals("https")) {
                return Optional.of("Telegram posts only to an https:// address, not to " + url);
            }
            return url.getPort() < 0 || PORTS.contains(url.getPort())
                    ? Optional.empty()
                    : Optional.of("Telegram posts only to port 443, 80, 88 or 8443, not to " + url.getPort());
        }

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
