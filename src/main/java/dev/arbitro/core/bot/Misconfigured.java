package dev.arbitro.core.bot;

/** Something that only the operator can mend, told in one line that names it and holds no secret. */
@SuppressWarnings("serial")
public final class Misconfigured extends RuntimeException {

    public Misconfigured(String message) {
        super(message);
    }
}
