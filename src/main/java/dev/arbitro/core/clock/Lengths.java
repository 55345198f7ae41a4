package dev.arbitro.core.clock;

import dev.arbitro.core.Post;
import dev.arbitro.core.text.Text;
import java.time.Duration;
import java.util.StringJoiner;

/** Writes lengths of time. */
public final class Lengths {
    private Lengths() {}

    /** {@code 1 h 30 min}, which both languages write alike. */
    public static Text inWords(Duration length) {
        Duration whole = Duration.ofSeconds(wholeSeconds(length));
        StringJoiner parts = new StringJoiner(" ").setEmptyValue("0 s");
        if (whole.toHours() > 0) {
            parts.add(whole.toHours() + " h");
        }
        if (whole.toMinutesPart() > 0) {
            parts.add(whole.toMinutesPart() + " min");
        }
        if (whole.toSecondsPart() > 0) {
            parts.add(whole.toSecondsPart() + " s");
        }
        return Text.of(parts.toString());
    }

    static boolean isAllowed(Duration length) {
        return length.compareTo(Duration.ZERO) > 0 && length.compareTo(Post.LIFETIME) <= 0;
    }

    /** Rounded up, so that a clock shows nothing only when the time is up. */
    static long wholeSeconds(Duration length) {
        return length.toSeconds() + (length.toNanosPart() > 0 ? 1 : 0);
    }
}
