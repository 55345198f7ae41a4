package dev.arbitro.core;

import org.jspecify.annotations.Nullable;

/** Keeps the fault that stands first in the text, for a parser that finds them in another order. */
public final class Faults {

    private @Nullable Refusal first;

    public void add(Refusal fault) {
        if (first == null || fault.position() < first.position()) {
            first = fault;
        }
    }

    /** Runs a step, and notes its refusal instead of stopping at it. */
    public void attempt(Runnable step) {
        try {
            step.run();
        } catch (Refused refused) {
            add(refused.refusal());
        }
    }

    public boolean isEmpty() {
        return first == null;
    }

    public void throwFirst() {
        if (first != null) {
            throw first.raised();
        }
    }
}
