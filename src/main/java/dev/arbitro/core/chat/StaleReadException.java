package dev.arbitro.core.chat;

/** The log changed between a command's read and its commit. Nothing was stored, so the command is run again. */
@SuppressWarnings("serial")
final class StaleReadException extends RuntimeException {
    StaleReadException() {
        super(null, null, false, false);
    }
}
