package dev.arbitro.core;

/**
 * Where a command was typed.
 *
 * @param channel the Discord channel or the Telegram forum topic; empty where the chat has no such parts
 * @param room the part of the chat that has the same readers: a Discord channel with its public threads. Empty where
 *     every member can read the whole chat
 * @param hasAdmins false in a conversation among equals, where a game belongs to its opener alone
 */
public record Place(ChatId chat, String channel, String room, boolean hasAdmins) {

    /** A part of the chat that all its members can read. */
    public Place(ChatId chat, String channel) {
        this(chat, channel, "", true);
    }

    public static Place wholeChat(ChatId chat) {
        return new Place(chat, "");
    }

    public static Place amongEquals(ChatId chat) {
        return new Place(chat, "", "", false);
    }
}
