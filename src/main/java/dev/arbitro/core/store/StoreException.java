package dev.arbitro.core.store;

import org.jspecify.annotations.Nullable;

/** The store could not be reached, read or written. Callers go on without it where they can. */
@SuppressWarnings("serial")
public final class StoreException extends RuntimeException {

    private final boolean inDoubt;

    public StoreException(String message, @Nullable Throwable cause, boolean inDoubt) {
        super(message, cause);
        this.inDoubt = inDoubt;
    }

    /** Whether the connection broke during the call, so that a write may have happened all the same. */
    public boolean isInDoubt() {
        return inDoubt;
    }
}
