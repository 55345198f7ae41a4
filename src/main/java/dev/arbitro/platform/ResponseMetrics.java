package dev.arbitro.platform;

import dev.arbitro.core.chat.Response;
import java.time.Duration;

/** Counts what the bot does, for whoever operates it. It is told nothing that a player wrote. */
@FunctionalInterface
public interface ResponseMetrics {

    ResponseMetrics NONE = (platform, response, time) -> {};

    /** The time runs from joining the queue to having the response, picture included. */
    void responded(String platform, Response response, Duration time);
}
