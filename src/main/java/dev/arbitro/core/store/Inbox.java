package dev.arbitro.core.store;

import java.time.Instant;
import java.util.List;

/**
 * Updates that a platform will not deliver again and that have no answer yet. Each belongs to one running copy of
 * the bot, on a lease that the copy renews.
 */
public interface Inbox {

    /**
     * One update.
     *
     * @param key the same whenever the platform delivers this update
     * @param queueKey items with the same key are answered in the order of their positions
     */
    record Item(String key, Position position, String queueKey, String payload) {}

    /** When an item arrived, in milliseconds since 1970, and its rank among those that arrived with it. */
    record Position(long arrived, long sequence) implements Comparable<Position> {

        @Override
        public int compareTo(Position other) {
            return arrived == other.arrived
                    ? Long.compare(sequence, other.sequence)
                    : Long.compare(arrived, other.arrived);
        }
    }

    /** Whether this copy may answer an item. */
    enum Turn {
        NOW,
        /** Another copy holds an earlier item of the same queue. */
        LATER,
        /** Another copy has taken it over. */
        NEVER
    }

    /** Saves the items for this copy, and returns those that were not delivered before. */
    List<Item> accept(List<Item> items);

    Turn turnOf(Item item);

    /** Erases an answered item. Its key is remembered, in case the platform delivers it again. */
    void finish(Item item);

    /** Forgets the keys of the items that arrived before then. */
    void forget(Instant arrivedBefore);

    /** Extends this copy's leases. */
    void renew();

    /** Ends this copy's leases, so that another need not wait for them to run out. */
    void release();

    /**
     * Takes over the items whose lease has run out. It returns all that this copy then holds, in order, because a write
     * that was reported as failed may have given it some.
     */
    List<Item> adoptAbandoned();

    /** Takes over every item, for a copy that should be the only one. */
    List<Item> adoptAll();
}
