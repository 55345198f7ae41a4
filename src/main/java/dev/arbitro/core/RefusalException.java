package dev.arbitro.core;

/** Carries a {@link Refusal} out of a parser. It is not a bug, so it has no stack trace. */
@SuppressWarnings("serial")
public final class RefusalException extends RuntimeException {

    private final Refusal refusal;

    RefusalException(Refusal refusal) {
        super(null, null, false, false);
        this.refusal = refusal;
    }

    public Refusal refusal() {
        return refusal;
    }
}
