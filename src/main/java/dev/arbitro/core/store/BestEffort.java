package dev.arbitro.core.store;

import java.util.Optional;
import java.util.function.Supplier;

/** For store calls that may fail without stopping the reply. The store logs its own failures. */
public final class BestEffort {

    private BestEffort() {}

    /** The result, or empty if the store failed. */
    public static <T> Optional<T> get(Supplier<T> query) {
        try {
            return Optional.of(query.get());
        } catch (StoreException e) {
            return Optional.empty();
        }
    }

    /** For a look-up whose failure may be treated as "not found". */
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
