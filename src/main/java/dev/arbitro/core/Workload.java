package dev.arbitro.core;

/** How long an answer takes to work out, least first. A bot has a queue for each, so that none waits for a longer one. */
public enum Workload {
    LIGHT,
    /** Up to some tens of milliseconds. */
    HEAVY,
    /** Up to some seconds, which is too long to start on a keystroke. */
    SLOW
}
