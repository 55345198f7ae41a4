package dev.arbitro.core.clock;

import static dev.arbitro.core.clock.ClockWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.clock.ClockMove.Kind;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/**
 * What a clock shows at one time.
 *
 * @param period from 1; the last one once the time is up
 * @param left of that period
 */
public record ClockFace(State state, int period, int periods, Duration left, Instant time) {
    private static final Duration ADDED_BY_BUTTON = Duration.ofMinutes(5);

    /** The ids are in the JSON. */
    public enum State {
        READY,
        RUNNING,
        PAUSED,
        STOPPED,
        OVER;

        boolean allows(Kind move) {
            return moves().contains(move);
        }

        private List<Kind> moves() {
            return switch (this) {
                case READY, STOPPED -> List.of(Kind.START);
                case RUNNING -> List.of(Kind.PAUSE, Kind.ADD, Kind.STOP);
                case PAUSED -> List.of(Kind.RESUME, Kind.ADD, Kind.STOP);
                case OVER -> List.of(Kind.START, Kind.ADD);
            };
        }
    }

    ClockFace with(State other, Duration remaining, Instant at) {
        return new ClockFace(other, period, periods, remaining, at);
    }

    Instant end() {
        return time.plus(left);
    }

    /** One line. While the clock runs, it counts down by itself where the platform can show that. */
    public Text wording() {
        boolean hasLevels = periods > 1;
        if (hasLevels && period == periods && (state == State.RUNNING || state == State.OVER)) {
            return WORDS.say("face.last-level");
        }
        if (state == State.RUNNING) {
            return WORDS.say(
                    hasLevels ? "face.next-level" : "face.running",
                    WORDS.say("face.in", Lengths.inWords(left)).countingDownTo(end()));
        }
        return WORDS.say("face." + Ids.of(state), Lengths.inWords(left));
    }

    public void write(Json json) {
        json.object("clock", () -> json.field("state", Ids.of(state)).field("seconds", Lengths.wholeSeconds(left)));
    }

    /** A button for each move that it allows. */
    public <E> List<Step.Choice<E>> choices(Function<ClockMove, Step<E>> step) {
        return state.moves().stream()
                .map(kind -> new Step.Choice<E>(
                        keyOf(kind),
                        WORDS.say("button." + Ids.of(kind), ADDED_BY_BUTTON.toMinutes()),
                        () -> step.apply(kind == Kind.ADD ? new ClockMove(kind, ADDED_BY_BUTTON) : ClockMove.of(kind))))
                .toList();
    }

    private static char keyOf(Kind kind) {
        return switch (kind) {
            case START -> 'S';
            case PAUSE -> 'P';
            case RESUME -> 'R';
            case ADD -> 'F';
            case STOP -> 'X';
        };
    }
}
