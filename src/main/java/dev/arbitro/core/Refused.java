package dev.arbitro.core;

/** Carries a {@link Refusal} out of a parser. It is no bug, so it has no stack trace. */
@SuppressWarnings("serial")
public final class Refused extends RuntimeException {

    private final Refusal refusal;

    Refused(Refusal refusal) {
        super(null, null, false, false);
        this.refusal = refusal;
    }

    public Refusal refusal() {
        return refusal;
    }
}
