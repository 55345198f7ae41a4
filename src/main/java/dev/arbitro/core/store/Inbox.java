package dev.arbitro.core.store;

import java.time.Instant;
import java.util.List;

/**
 * Updates that a platform has handed over for good and that have no answer yet. Each belongs to one running copy of
 * the bot, on a lease that the copy renews.
 */
public interface Inbox {

    /**
     * One update.
     *
     * @param key the same whenever the platform delivers this update
     * @param sequence orders the items that arrive together
     * @param lane items of one lane are answered in order
     */
    record Item(String key, long sequence, String lane, String payload) {}

    /** Saves the items for this copy, and returns those that were not delivered before. */
    List<Item> accept(List<Item> items);

    /** Erases an answered item. Its key is remembered, in case the platform delivers it again. */
    void finish(Item item);

    /** Forgets the keys of answered items that arrived before then. */
    void forget(Instant arrivedBefore);

    /** Extends this copy's leases. */
    void renew();

    /** Takes over the items whose lease has run out, oldest first. */
    List<Item> adoptAbandoned();

    /** Takes over every item, for a copy that knows that it is the only one. */
    List<Item> adoptAll();

    /** Whether another copy still holds an earlier item of the same lane. */
    boolean isBehindAnotherCopy(Item item);

    /** Ends this copy's leases, so that another need not wait for them to run out. */
    void release();
}
