package dev.arbitro.core.store;

import dev.arbitro.core.Dialogue;
import java.time.Instant;
import java.util.Optional;

/** The dialogues that wait for an answer, at most one for each user in each chat. */
public interface DialogueStore {

    /** A lapsed dialogue is kept for a while, so that a late answer can be told why it is not taken. */
    record Waiting(Dialogue dialogue, Instant lapses) {}

    Optional<Waiting> find(ChatId chat, String user);

    void save(ChatId chat, String user, Waiting waiting);

    void remove(ChatId chat, String user);
}
