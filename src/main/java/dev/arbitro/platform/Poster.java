package dev.arbitro.platform;

import dev.arbitro.core.Place;
import dev.arbitro.core.chat.Response;
import java.time.Duration;
import java.util.concurrent.CancellationException;

/** A platform as the {@link PostScheduler} uses it: to send a message that answers nothing, and pings nobody. */
public interface Poster {

    /** How one attempt ended. */
    sealed interface Delivery {
        record Sent() implements Delivery {}

        /** It is over a limit, or the chat has moved. */
        record Postponed(Duration delay) implements Delivery {}

        /** The platform is down, or did not answer. */
        record Failed(String reason) implements Delivery {}

        /** The bot was removed, or lacks the right. */
        record Refused(String reason) implements Delivery {}
    }

    /** The platform of its chats' ids. */
    String platform();

    default boolean isConnected() {
        return true;
    }

    /** Whether the platform shows a message only once, however often it is sent with the same nonce. */
    default boolean dropsRepeats() {
        return false;
    }

    /**
     * Waits until the platform's limits allow one more message there.
     *
     * @throws CancellationException if the bot stops first
     */
    default void awaitTurn(Place place) {}

    /** Tries once. The nonce has at most 25 characters. */
    Delivery post(Place place, Response post, String nonce);
}
