package dev.arbitro.core.clock;

import static dev.arbitro.core.clock.ClockWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Post;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.clock.ClockFace.State;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A clock as its entries leave it. It runs through periods of one length: a round, or the levels of the blinds. */
public final class GameClock {
    /** Where the latest move left it. */
    private final ClockFace set;

    private final Duration length;

    /** A clock that is left running stops by itself. */
    private final Instant deadline;

    /** The time at which a period has a given time left. */
    public record Alarm(int period, Instant due) {}

    private GameClock(ClockFace set, Duration length, Instant deadline) {
        this.set = set;
        this.length = length;
        this.deadline = deadline;
    }

    /** Other entries are passed over, and so is a move that a mend has left without sense, such as a second pause. */
    public static GameClock of(List<Line> lines, Duration length, int periods) {
        GameClock clock =
                new GameClock(new ClockFace(State.READY, 1, periods, length, Instant.EPOCH), length, Instant.EPOCH);
        for (Line line : lines) {
            if (ClockMove.isIn(line.text())) {
                clock = clock.after(ClockMove.in(line.text()), ClockMove.timeOf(line.text()));
            }
        }
        return clock;
    }

    public ClockFace at(Instant now) {
        if (set.state() != State.RUNNING || now.isBefore(set.time())) {
            return set.with(set.state(), set.left(), now);
        }
        boolean isAbandoned = now.isAfter(deadline);
        State state = isAbandoned ? State.STOPPED : State.RUNNING;
        Duration overrun = Duration.between(set.end(), isAbandoned ? deadline : now);
        long ended = overrun.isNegative() ? 0 : overrun.dividedBy(length) + 1;
        return set.period() + ended > set.periods()
                ? new ClockFace(State.OVER, set.periods(), set.periods(), Duration.ZERO, now)
                : new ClockFace(
                        state,
                        set.period() + (int) ended,
                        set.periods(),
                        length.multipliedBy(ended).minus(overrun),
                        now);
    }

    /** When each period has so long left, from the latest move on. A clock that stands still has none. */
    public List<Alarm> alarms(Duration before) {
        List<Alarm> alarms = new ArrayList<>();
        Instant begins = set.time();
        Instant ends = set.end();
        for (int period = set.period(); set.state() == State.RUNNING && period <= set.periods(); period++) {
            Instant due = ends.minus(before);
            if (due.isAfter(begins) && !due.isAfter(deadline)) {
                alarms.add(new Alarm(period, due));
            }
            begins = ends;
            ends = ends.plus(length);
        }
        return alarms;
    }

    /** The entry that records the move. It is refused if the clock's state does not allow it. */
    public String entry(ClockMove move, Instant now) {
        ClockFace face = at(now);
        boolean resumes = face.state() == State.PAUSED && move.equals(ClockMove.of(ClockMove.Kind.START));
        ClockMove meant = resumes ? ClockMove.of(ClockMove.Kind.RESUME) : move;
        objection(meant, face).ifPresent(reason -> {
            throw Refusal.of(CommonError.CONTRADICTION, 0, reason).toException();
        });
        return meant.entryAt(now);
    }

    private static Optional<Text> objection(ClockMove move, ClockFace face) {
        if (!face.state().allows(move.kind())) {
            return Optional.of(WORDS.say("already." + Ids.of(face.state())));
        }
        Duration left = face.left().plus(move.length());
        if (move.kind() == ClockMove.Kind.ADD && !Lengths.isAllowed(left)) {
            return Optional.of(WORDS.say(
                    move.length().isNegative() ? "add.too-little" : "add.too-much", Lengths.inWords(face.left())));
        }
        return Optional.empty();
    }

    private GameClock after(ClockMove move, Instant time) {
        ClockFace face = at(time);
        if (objection(move, face).isPresent()) {
            return this;
        }
        Duration period = move.kind() == ClockMove.Kind.START && !move.length().isZero() ? move.length() : length;
        ClockFace moved = switch (move.kind()) {
            case START -> face.with(State.RUNNING, period, time);
            case PAUSE -> face.with(State.PAUSED, face.left(), time);
            case RESUME -> face.with(State.RUNNING, face.left(), time);
            case STOP -> face.with(State.STOPPED, face.left(), time);
            case ADD ->
                face.with(
                        face.state() == State.PAUSED ? State.PAUSED : State.RUNNING,
                        face.left().plus(move.length()),
                        time);
        };
        return new GameClock(moved, period, time.plus(Post.LIFETIME));
    }
}
