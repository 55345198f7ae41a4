package dev.arbitro.core.store;

import org.jspecify.annotations.Nullable;

/** The store could not be reached, read or written. Callers go on without it where they can. */
@SuppressWarnings("serial")
public final class StoreException extends RuntimeException {

    public StoreException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
