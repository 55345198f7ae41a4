package dev.arbitro.core.store;

import dev.arbitro.core.ChatId;
import java.time.Instant;
import java.util.Optional;

/** The latest dialogue of each user in each chat. */
public interface DialogueStore {

    /**
     * Where a dialogue stands. It is kept for a while after it ends or expires, for an answer that is repeated or late.
     *
     * @param state empty once it has ended
     */
    record Progress(String command, Optional<String> state, Optional<Step> lastStep, Instant expiresAt) {}

    /** An answer's id and the state before it, so that it can be applied again after a restart or an edit. */
    record Step(String answer, String stateBefore) {}

    Optional<Progress> find(ChatId chat, String user);

    void save(ChatId chat, String user, Progress progress);

    void remove(ChatId chat, String user);
}
