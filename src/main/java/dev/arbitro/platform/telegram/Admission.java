package dev.arbitro.platform.telegram;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.chat.RateLimiter;
import dev.arbitro.core.chat.Reception;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.input.Line;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Turns away what would exceed a user's rate or overfill a chat's lane, before it can take anyone's place. */
final class Admission {

    private final Reception reception;
    private final Lanes lanes;
    private final int mostInLane;

    /** The lanes that have been told that the bot is busy, until they are half empty. */
    private final Set<String> toldBusy = ConcurrentHashMap.newKeySet();

    Admission(Reception reception, Lanes lanes, int mostInLane) {
        this.reception = reception;
        this.lanes = lanes;
        this.mostInLane = mostInLane;
    }

    /**
     * What to do about an event: usually the event itself, else a notice, or nothing once that has been given.
     *
     * @param joining how many others of its lane were admitted with it and are not in the lane yet
     */
    List<Event> admit(Event event, int joining) {
        int ahead = lanes.lengthOf(event.lane()) + joining;
        if (event instanceof Event.Said said) {
            return admit(said, ahead);
        }
        if (event instanceof Event.Pressed press) {
            return admit(press, ahead);
        }
        return event instanceof Event.Inline inline && (ahead >= mostInLane || !isKeystrokeAllowed(inline.origin()))
                ? List.of()
                : List.of(event);
    }

    private List<Event> admit(Event.Said said, int ahead) {
        // What may be mere chatter is not worth a notice, and must not use up the allowance for commands.
        if (!said.isReply() && !Line.opensWithSlash(said.text())) {
            return ahead < mostInLane && isKeystrokeAllowed(said.origin()) ? List.of(said) : List.of();
        }
        // By its own date, so that what piled up while the bot was down is not taken for a flood.
        Instant sent = Instant.ofEpochSecond(said.date());
        if (verdictOn(said.origin(), sent) instanceof RateLimiter.Denied denied) {
            return denied.isFirst() ? List.of(new Event.TooOften(said.origin(), denied.seconds())) : List.of();
        }
        if (ahead >= mostInLane) {
            return toldBusy.add(said.lane()) ? List.of(new Event.Busy(said.origin())) : List.of();
        }
        toldBusy.removeIf(lane -> lanes.lengthOf(lane) <= mostInLane / 2);
        return List.of(said);
    }

    private List<Event> admit(Event.Pressed press, int ahead) {
        Event.Origin origin = press.origin();
        String query = requireNonNull(press.query());
        if (verdictOn(origin, Instant.now()) instanceof RateLimiter.Denied denied) {
            return List.of(new Event.Receipt(query, popUp(Response.tooOften(origin.language(), denied.seconds()))));
        }
        if (ahead >= mostInLane) {
            return List.of(new Event.Receipt(query, popUp(Response.busy(origin.language()))));
        }
        // A button spins until it is acknowledged, which cannot wait behind a throttled chat's replies.
        return ahead == 0 ? List.of(press) : List.of(new Event.Receipt(query, null), press.acknowledged());
    }

    private static String popUp(Response notice) {
        return notice.page().title().plain();
    }

    private RateLimiter.Verdict verdictOn(Event.Origin origin, Instant sent) {
        return reception.admit(Event.Origin.PLATFORM, Long.toString(origin.user()), sent);
    }

    private boolean isKeystrokeAllowed(Event.Origin origin) {
        return reception.admitKeystroke(Event.Origin.PLATFORM, Long.toString(origin.user()));
    }
}
