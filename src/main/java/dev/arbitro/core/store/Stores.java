package dev.arbitro.core.store;

import java.util.Optional;
import java.util.function.Supplier;

/** For the calls that the bot can do without. The store logs its own failures. */
public final class Stores {

    private Stores() {}

    /** What was found, or empty if the store failed. */
    public static <T> Optional<T> read(Supplier<Optional<T>> query) {
        try {
            return query.get();
        } catch (StoreException e) {
            return Optional.empty();
        }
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
