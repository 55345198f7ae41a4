package dev.arbitro.platform.telegram;

import dev.arbitro.core.chat.RateLimiter;
import dev.arbitro.core.chat.Reception;
import java.util.Optional;

/** Turns away what would overfill a chat's lane or exceed a user's rate, before it can take anyone's place. */
final class Admission {

    private final Reception reception;
    private final Lanes lanes;
    private final int mostInLane;

    Admission(Reception reception, Lanes lanes, int mostInLane) {
        this.reception = reception;
        this.lanes = lanes;
        this.mostInLane = mostInLane;
    }

    /**
     * The event itself, a notice in its place, or nothing if that notice has been given.
     *
     * @param joining how many others of its lane were admitted with it and are not in the lane yet
     */
    Optional<Event> admit(Event event, int joining) {
        int ahead = lanes.waitingIn(event.lane()) + joining;
        if (ahead > mostInLane && !(event instanceof Event.Moved)) {
            return Optional.empty();
        }
        if (event instanceof Event.Inline inline) {
            return Optional.of(event)
                    .filter(unused -> reception.admitKeystroke(Event.Origin.PLATFORM, userOf(inline.origin())));
        }
        if (event instanceof Event.Pressed press && verdictOn(press.origin()) instanceof RateLimiter.Denied denied) {
            return Optional.of(new Event.Pressed(press.origin(), press.query(), "", "", false, denied.seconds()));
        }
        if (event instanceof Event.Said said) {
            if (verdictOn(said.origin()) instanceof RateLimiter.Denied denied) {
                return denied.isFirst()
                        ? Optional.of(new Event.TooOften(said.origin(), denied.seconds()))
                        : Optional.empty();
            }
            if (ahead == mostInLane) {
                return Optional.of(new Event.Busy(said.origin()));
            }
        }
        return Optional.of(event);
    }

    private RateLimiter.Verdict verdictOn(Event.Origin origin) {
        return reception.admit(Event.Origin.PLATFORM, userOf(origin));
    }

    private static String userOf(Event.Origin origin) {
        return Long.toString(origin.user());
    }
}
