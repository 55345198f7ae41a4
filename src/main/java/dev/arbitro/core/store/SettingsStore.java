package dev.arbitro.core.store;

import dev.arbitro.core.Settings;

/** Each chat's settings. */
public interface SettingsStore {

    Settings load(ChatId chat);

    /** Saves all the changes or none, and leaves the chat's other settings as they are. */
    void save(ChatId chat, Settings changes);

    /** Follows a chat to its new id. What has already been chosen there stays. */
    void move(ChatId from, ChatId to);
}
