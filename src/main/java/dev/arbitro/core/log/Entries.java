package dev.arbitro.core.log;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game's log, which has at least one row; or a draft of it, which stops where a mend is about to put an entry. */
public final class Entries {
    private final Optional<LogEntry> heading;
    private final Supplier<Timeline> reader;
    private final Optional<Gap> gap;
    private @Nullable Timeline timeline;

    /** The place of a mend that is being made. */
    public record Gap(Mend.Kind kind, int number) {}

    private Entries(Optional<LogEntry> heading, Supplier<Timeline> reader, Optional<Gap> gap) {
        this.heading = heading;
        this.reader = reader;
        this.gap = gap;
    }

    public static Entries of(List<LogEntry> log) {
        return new Entries(Optional.empty(), () -> new Timeline(log), Optional.empty());
    }

    /** The rest is read only if it is asked for, so that a list of games costs one row each. */
    public static Entries deferred(LogEntry heading, Supplier<List<LogEntry>> log) {
        return new Entries(
                Optional.of(heading).filter(row -> !Mend.isIn(row)), () -> new Timeline(log.get()), Optional.empty());
    }

    /** The game's {@link KeptGame#heading}, where it can be had without reading the log. */
    public Optional<LogEntry> heading() {
        return heading;
    }

    public List<LogEntry> all() {
        return timeline().log();
    }

    Entries withGap(Optional<Gap> other) {
        return new Entries(Optional.empty(), this::timeline, other);
    }

    Optional<Gap> gap() {
        return gap;
    }

    List<Line> standing() {
        List<Line> all = timeline().standing();
        return gap.map(place -> all.subList(0, place.number() - 1)).orElse(all);
    }

    Timeline timeline() {
        if (timeline == null) {
            timeline = reader.get();
        }
        return timeline;
    }
}
