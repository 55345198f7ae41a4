package dev.arbitro.core.store;

import java.util.Optional;
import java.util.function.Supplier;

/** For the calls that the bot can do without. The store logs its own failures. */
public final class Stores {

    private Stores() {}

    /** The result, or empty if the store failed. */
    public static <T> Optional<T> get(Supplier<T> query) {
        try {
            return Optional.of(query.get());
        } catch (StoreException e) {
            return Optional.empty();
        }
    }

    /** For a look-up whose failure may pass for having found nothing. */
    public static <T> Optional<T> find(Supplier<Optional<T>> query) {
        return get(query).flatMap(found -> found);
    }

    /** Returns whether it was written. */
    public static boolean write(Runnable update) {
        try {
            update.run();
            return true;
        } catch (StoreException e) {
            return false;
        }
    }
}
