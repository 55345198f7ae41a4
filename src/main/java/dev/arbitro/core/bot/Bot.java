package dev.arbitro.core.bot;

import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A connection to one chat platform. */
public interface Bot {

    String name();

    /**
     * Connects and answers until {@link #stop}, riding out every outage.
     *
     * @throws Misconfigured for a fault that no retry can mend
     */
    void run();

    /** Takes nothing new, and returns once what was taken is answered or safe, within ten seconds. */
    void stop();

    /** Whether a command sent now would arrive. */
    boolean isUp();

    /** How many of the commands that it has taken have no answer yet. */
    int waiting();

    /**
     * Tries the token once, and changes nothing.
     *
     * @return what the operator should know
     * @throws Misconfigured if the token is refused
     * @throws IOException if the platform cannot be reached
     */
    List<String> check() throws IOException;

    /** What it serves on the HTTP port, by path. */
    default Map<String, HttpHandler> routes() {
        return Map.of();
    }
}
