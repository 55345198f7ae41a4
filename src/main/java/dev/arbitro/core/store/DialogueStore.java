package dev.arbitro.core.store;

import java.time.Instant;
import java.util.Optional;

/** The latest dialogue of each user in each chat. */
public interface DialogueStore {

    /**
     * Where a dialogue stands. It is kept a while after it ends or lapses, for an answer that comes again or late.
     *
     * @param state empty once it has ended
     */
    record Progress(String command, Optional<String> state, Optional<Step> lastStep, Instant lapses) {}

    /** An answer's id and the state that it met, so that it can be taken again after a restart or an edit. */
    record Step(String answer, String stateBefore) {}

    Optional<Progress> find(ChatId chat, String user);

    void save(ChatId chat, String user, Progress progress);

    void remove(ChatId chat, String user);
}
