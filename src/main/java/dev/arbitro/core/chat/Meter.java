package dev.arbitro.core.chat;

import java.time.Duration;

/** Counts what the bot does, for whoever operates it. It is told nothing that a player wrote. */
@FunctionalInterface
public interface Meter {

    /** The time runs from joining the queue to having the response, picture included. */
    void responded(String platform, Response response, Duration time);
}
