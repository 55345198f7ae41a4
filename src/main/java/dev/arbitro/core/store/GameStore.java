package dev.arbitro.core.store;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Place;
import dev.arbitro.core.log.GameLog;

/** Each chat's games. They are changed through the {@link EffectStore}. */
public interface GameStore {
    GameLog seenFrom(Place place);

    /** Follows a chat to its new id. If games are already kept there, these are numbered after them. */
    void move(ChatId from, ChatId to);
}
