package dev.arbitro.platform;

import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A connection to one chat platform. */
public interface Bot {

    String name();

    /**
     * Connects and answers until {@link #stop}, and retries through every outage.
     *
     * @throws FatalConfigException for a fault that a retry cannot fix
     */
    void run();

    /** Accepts no new command, and returns within ten seconds, once the accepted ones are answered or saved. */
    void stop();

    Poster poster();

    /** Whether a command sent now would arrive. */
    boolean isUp();

    /** How many of the commands that it has accepted have no answer yet. */
    int waiting();

    /**
     * Tries the token once, and changes nothing.
     *
     * @return what the operator should know
     * @throws FatalConfigException if the token is refused
     * @throws IOException if the platform cannot be reached
     */
    List<String> check() throws IOException;

    /**
     * The settings on the platform's side that keep commands from a bot whose token is good, each with its remedy.
     *
     * @throws IOException if they cannot be read
     */
    default List<String> obstacles() throws IOException {
        return List.of();
    }

    /** What it serves on the HTTP port, by path. */
    default Map<String, HttpHandler> routes() {
        return Map.of();
    }
}
