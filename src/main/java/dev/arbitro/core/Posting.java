package dev.arbitro.core;

/** Whether a {@link Post} would reach the place that a command came from. */
public enum Posting {
    POSSIBLE,
    /** On Discord, only a user has installed the app. */
    NOT_A_MEMBER,
    NO_RIGHT,
    /** The program ends with this command. A terminal's chat that is open when a post is due prints it. */
    NOBODY_LISTENS;

    public boolean isRefused() {
        return this == NOT_A_MEMBER || this == NO_RIGHT;
    }
}
