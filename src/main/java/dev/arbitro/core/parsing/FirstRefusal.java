package dev.arbitro.core.parsing;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Keeps the fault that stands first in the text, for a parser that finds them in another order. */
public final class FirstRefusal {

    private @Nullable Refusal first;

    public void add(Refusal fault) {
        if (wouldKeep(fault.position())) {
            first = fault;
        }
    }

    /** Whether a fault at this position would be the first. If not, a caller need not word it. */
    public boolean wouldKeep(int position) {
        return first == null || position < first.position();
    }

    /** Runs a step, and notes its refusal instead of stopping at it. */
    public void attempt(Runnable step) {
        try {
            step.run();
        } catch (RefusalException refused) {
            add(refused.refusal());
        }
    }

    public boolean isEmpty() {
        return first == null;
    }

    public void throwFirst() {
        throwFirst(UnaryOperator.identity());
    }

    /** Throws the first fault, if there is one, with what the function adds to it. */
    public void throwFirst(UnaryOperator<Refusal> finish) {
        if (first != null) {
            throw finish.apply(first).toException();
        }
    }
}
