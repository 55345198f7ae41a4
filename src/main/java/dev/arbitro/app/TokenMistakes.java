package dev.arbitro.app;

import java.util.Optional;

/** Recognises what people paste in place of a token, which the platform would only call invalid. */
final class TokenMistakes {

    private static final String WHERE_ON_DISCORD = "; the token is on the Bot page, under Reset Token";

    private TokenMistakes() {}

    static boolean looksLikeTelegrams(String token) {
        return token.matches("\\d+:.+");
    }

    /** What is wrong with the text as a value of this key, if it is a known mistake. It never quotes the text. */
    static Optional<String> in(ConfigKey key, String token) {
        if (token.contains("paste-the-token-here")) {
            return Optional.of("that is the manual's placeholder; put your own token in its place");
        }
        return key == ConfigKey.DISCORD_TOKEN ? forDiscord(token) : forTelegram(token);
    }

    private static Optional<String> forDiscord(String token) {
        if (token.matches("\\d+")) {
            return Optional.of("that is an application id, not a token" + WHERE_ON_DISCORD);
        }
        if (token.matches("\\p{XDigit}{64}")) {
            return Optional.of("that is the application's public key, not a token" + WHERE_ON_DISCORD);
        }
        return looksLikeTelegrams(token)
                ? Optional.of("that is a Telegram token, not a Discord one")
                : Optional.empty();
    }

    private static Optional<String> forTelegram(String token) {
        return looksLikeTelegrams(token)
                ? Optional.empty()
                : Optional.of("that is not a whole token; @BotFather's has digits, a colon, and then letters");
    }
}
