package dev.arbitro.core;

/** What has settings of its own: a Telegram chat, a Discord server or conversation, or the terminal. */
public record ChatId(String platform, String id) {

    /** The stored form. */
    public String key() {
        return platform + ":" + id;
    }
}
