package dev.arbitro.core.store;

import dev.arbitro.core.ChatId;
import java.util.Optional;

/** The bot's message that last asked each user in a chat for an answer, so that it can be withdrawn. */
public interface PromptStore {

    Optional<Integer> find(ChatId chat, String user);

    void save(ChatId chat, String user, int message);

    /** Leaves a newer prompt alone. */
    void remove(ChatId chat, String user, int message);
}
