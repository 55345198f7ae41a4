package dev.arbitro.app;

import dev.arbitro.platform.Bot;
import dev.arbitro.platform.discord.DiscordBot;

/** The configuration's keys. {@code discord.api-url} in the file is {@code ARBITRO_DISCORD_API_URL} outside it. */
enum ConfigKey {
    LANG("lang"),
    ZONE("zone"),
    DATA_DIR("data-dir"),
    DATABASE_URL("database-url"),
    RATE_LIMIT("rate-limit"),
    HTTP_PORT("http.port"),
    HTTP_HOST("http.host"),
    DISCORD_TOKEN("discord.token"),
    DISCORD_API_URL("discord.api-url"),
    DISCORD_SHARDS("discord.shards"),
    TELEGRAM_TOKEN("telegram.token"),
    TELEGRAM_API_URL("telegram.api-url"),
    TELEGRAM_WEBHOOK_URL("telegram.webhook-url"),
    TELEGRAM_WEBHOOK_SECRET("telegram.webhook-secret");

    static final String PREFIX = "ARBITRO_";

    private final String inFile;

    ConfigKey(String inFile) {
        this.inFile = inFile;
    }

    static ConfigKey tokenOf(Bot bot) {
        return bot instanceof DiscordBot ? DISCORD_TOKEN : TELEGRAM_TOKEN;
    }

    String inFile() {
        return inFile;
    }

    String inEnvironment() {
        return PREFIX + name();
    }

    /** The file may use either name. */
    boolean isNamed(String name) {
        return name.equalsIgnoreCase(inFile) || name.equals(inEnvironment());
    }

    boolean isSecret() {
        return this == DISCORD_TOKEN
                || this == TELEGRAM_TOKEN
                || this == TELEGRAM_WEBHOOK_SECRET
                || this == DATABASE_URL;
    }
}
