package dev.arbitro.app;

/** The exit statuses. */
enum ExitStatus {
    OK(0),
    /** Refused input, or a check that failed. */
    REFUSED(1),
    /** A wrong call or configuration, a bad token included. */
    WRONG_CALL(2);

    private final int code;

    ExitStatus(int code) {
        this.code = code;
    }

    int code() {
        return code;
    }
}
