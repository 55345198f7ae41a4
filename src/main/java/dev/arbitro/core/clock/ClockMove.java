package dev.arbitro.core.clock;

import static dev.arbitro.core.clock.ClockWords.WORDS;

import dev.arbitro.core.Posting;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * Something done to a clock.
 *
 * @param length the time that is added, or the new length of a period for a start. Zero if there is none
 */
public record ClockMove(Kind kind, Duration length) {
    private static final String VERB = "clock";

    /** The ids are stored. */
    public enum Kind {
        START,
        PAUSE,
        RESUME,
        ADD,
        STOP
    }

    public static ClockMove of(Kind kind) {
        return new ClockMove(kind, Duration.ZERO);
    }

    public static boolean isIn(String entry) {
        return Fields.verbOf(entry).equals(VERB);
    }

    public static ClockMove in(String entry) {
        Fields fields = Fields.read(entry);
        return new ClockMove(fields.constants("move", Kind.class).get(0), Duration.ofSeconds(fields.number("seconds")));
    }

    static Instant timeOf(String entry) {
        return Instant.ofEpochMilli(
                Long.parseLong(Fields.read(entry).strings("at").get(0)));
    }

    /** The time is part of the text, so that a mend which plays the entry again keeps it. */
    String entryAt(Instant time) {
        return new Fields()
                .putOne("move", kind)
                .putOne("seconds", length.toSeconds())
                .putOne("at", time.toEpochMilli())
                .text(VERB);
    }

    public Text wording() {
        return WORDS.say(length.isNegative() ? "move.take" : "move." + Ids.of(kind), Lengths.inWords(length.abs()));
    }

    /** For whoever sets the clock going where it will not ring. */
    public Optional<Text> warning(Posting posting) {
        boolean setsGoing = kind == Kind.START || kind == Kind.RESUME;
        return setsGoing && posting != Posting.POSSIBLE
                ? Optional.of(WORDS.say("posting." + Ids.of(posting)))
                : Optional.empty();
    }
}
