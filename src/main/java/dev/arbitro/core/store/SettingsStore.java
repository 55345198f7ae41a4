package dev.arbitro.core.store;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Settings;

/** Each chat's settings. They are changed through the {@link EffectStore}. */
public interface SettingsStore {

    Settings load(ChatId chat);

    /** Follows a chat to its new id. What has already been chosen there stays. */
    void move(ChatId from, ChatId to);
}
