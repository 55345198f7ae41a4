package dev.arbitro.platform;

/** A fault that only the operator can fix. The message is one line, names the fault and holds no secret. */
@SuppressWarnings("serial")
public final class FatalConfigException extends RuntimeException {

    public FatalConfigException(String message) {
        super(message);
    }
}
