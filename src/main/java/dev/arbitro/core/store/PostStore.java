package dev.arbitro.core.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * When each game next posts. An entry sets that through the {@link EffectStore}. A method that returns a boolean changes
 * nothing if an entry or another copy has come first, so that of several copies only one gets true.
 */
public interface PostStore {
    /** The platform's that are due and not held, the earliest first. */
    List<DuePost> due(String platform, Instant now);

    /** The same one as it is now, if it is still due and not held. */
    Optional<DuePost> current(DuePost post, Instant now);

    /** Keeps every copy from it for a while. */
    boolean hold(DuePost post, Instant now, Instant until);

    /** Notes that the posts up to a time are done with, and when the next is due. */
    boolean advance(DuePost post, Instant postedUntil, Optional<Instant> next);

    /** Makes it due again, and holds it. */
    void putBack(DuePost post, Instant until);

    /** The game posts no more, until its next entry. */
    void drop(DuePost post);
}
