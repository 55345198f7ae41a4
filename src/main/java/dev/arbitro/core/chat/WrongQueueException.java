package dev.arbitro.core.chat;

import dev.arbitro.core.Workload;

/** An action turned out to be more work than its queue allows. Nothing was stored, so it can run again in the right one. */
public final class WrongQueueException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Workload needed;

    WrongQueueException(Workload needed) {
        super(null, null, false, false);
        this.needed = needed;
    }

    public Workload needed() {
        return needed;
    }
}
