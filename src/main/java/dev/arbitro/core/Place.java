package dev.arbitro.core;

/**
 * Where a command was typed.
 *
 * @param channel the Discord channel or the Telegram forum topic; empty where the chat has no such parts
 */
public record Place(ChatId chat, String channel) {
    public static Place wholeChat(ChatId chat) {
        return new Place(chat, "");
    }
}
