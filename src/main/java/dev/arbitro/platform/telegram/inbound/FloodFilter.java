package dev.arbitro.platform.telegram.inbound;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.chat.ButtonData;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.platform.RateLimiter;
import dev.arbitro.platform.RequestQueue;
import dev.arbitro.platform.telegram.api.Origin;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Drops what would exceed a user's rate limit or a chat's queue, before it is saved in the inbox. */
final class FloodFilter {

    private final RequestQueue requestQueue;
    private final PerChatExecutor executor;
    private final int maxPerChat;

    /** The chats that have been told that the bot is busy, until their queues are half empty. */
    private final Set<String> toldBusy = ConcurrentHashMap.newKeySet();

    FloodFilter(RequestQueue requestQueue, PerChatExecutor executor, int maxPerChat) {
        this.requestQueue = requestQueue;
        this.executor = executor;
        this.maxPerChat = maxPerChat;
    }

    /**
     * What to do about an event: usually the event itself, else a notice, or nothing once that has been given.
     *
     * @param joining how many others for the same queue were admitted with it and are not queued yet
     */
    List<Event> admit(Event event, int joining) {
        int ahead = executor.lengthOf(event.queueKey()) + joining;
        if (event instanceof Event.TextMessage said) {
            return admit(said, ahead);
        }
        if (event instanceof Event.ButtonPress press) {
            return admit(press, ahead);
        }
        return event instanceof Event.Inline inline && (ahead >= maxPerChat || !isKeystrokeAllowed(inline.origin()))
                ? List.of()
                : List.of(event);
    }

    private List<Event> admit(Event.TextMessage said, int ahead) {
        // A group's plain text may not be meant for the bot. It gets no notice, and must not use up the allowance for
        // commands.
        if (said.origin().chat() < 0 && !said.isReply() && !CommandLine.opensWithSlash(said.text())) {
            return ahead < maxPerChat && isKeystrokeAllowed(said.origin()) ? List.of(said) : List.of();
        }
        // By its own date, so that what piled up while the bot was down is not taken for a flood.
        Instant sent = Instant.ofEpochSecond(said.date());
        if (requestQueue.admit(Origin.PLATFORM, Long.toString(said.origin().user()), sent)
                instanceof RateLimiter.Denied denied) {
            return denied.isFirst() ? List.of(new Event.RateLimited(said.origin(), denied.seconds())) : List.of();
        }
        if (ahead >= maxPerChat) {
            return toldBusy.add(said.queueKey()) ? List.of(new Event.Busy(said.origin())) : List.of();
        }
        toldBusy.removeIf(queueKey -> executor.lengthOf(queueKey) <= maxPerChat / 2);
        return List.of(said);
    }

    private List<Event> admit(Event.ButtonPress press, int ahead) {
        Origin origin = press.origin();
        String query = requireNonNull(press.query());
        Optional<ButtonData> button = ButtonData.decode(press.data());
        if (requestQueue.admit(Origin.PLATFORM, Long.toString(origin.user()), button)
                instanceof RateLimiter.Denied denied) {
            return turnAway(query, Response.rateLimited(origin.language(), denied.seconds()));
        }
        if (ahead >= maxPerChat) {
            return turnAway(query, Response.busy(origin.language()));
        }
        if (button.filter(key -> isOnAnothersKeypad(key, origin)).isPresent()) {
            return turnAway(query, Response.notYours(origin.language()));
        }
        // A button spins until it is acknowledged, which cannot wait behind a throttled chat's replies.
        String echo = button.filter(ButtonData::isKeystroke).isPresent() ? press.label() : null;
        return ahead == 0 ? List.of(press) : List.of(new Event.PressReceipt(query, null, echo), press.acknowledged());
    }

    /** A keypad in the group's own name is an anonymous admin's, and only Telegram can say who may tap on that. */
    private static boolean isOnAnothersKeypad(ButtonData button, Origin presser) {
        return Keys.isTap(button.change())
                && !button.owner().equals(Long.toString(presser.user()))
                && !button.owner().equals(Long.toString(presser.chat()));
    }

    private static List<Event> turnAway(String query, Response notice) {
        return List.of(new Event.PressReceipt(query, notice.rendered().title().plain(), null));
    }

    private boolean isKeystrokeAllowed(Origin origin) {
        return requestQueue.admitKeystroke(Origin.PLATFORM, Long.toString(origin.user()));
    }
}
