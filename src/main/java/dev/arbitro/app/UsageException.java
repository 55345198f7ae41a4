package dev.arbitro.app;

/** A mistake in the arguments or the configuration, told in one line that names it. */
@SuppressWarnings("serial")
final class UsageException extends RuntimeException {

    UsageException(String message) {
        super(message);
    }
}
