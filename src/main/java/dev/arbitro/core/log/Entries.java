package dev.arbitro.core.log;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game's log, which has at least one row; or a draft of it, which stops where a mend is about to put an entry. */
public final class Entries {
    private final Optional<LogEntry> heading;
    private final WhoIsWho players;
    private final Supplier<Timeline> reader;
    private final Optional<Gap> gap;
    private @Nullable Timeline timeline;

    /** The place of a mend that is being made. */
    public record Gap(Mend.Kind kind, int number) {}

    private Entries(Optional<LogEntry> heading, WhoIsWho players, Supplier<Timeline> reader, Optional<Gap> gap) {
        this.heading = heading;
        this.players = players;
        this.reader = reader;
        this.gap = gap;
    }

    public static Entries of(List<LogEntry> log) {
        return of(log, WhoIsWho.NONE);
    }

    /** Its {@link Line}s have the names that these players go by now. Its rows stay as they were stored. */
    public static Entries of(List<LogEntry> log, WhoIsWho players) {
        return new Entries(Optional.empty(), players, () -> new Timeline(log, players), Optional.empty());
    }

    /** The rest is read only if it is asked for, so that a list of games costs one row each. */
    public static Entries deferred(LogEntry heading, Supplier<List<LogEntry>> log, WhoIsWho players) {
        return new Entries(
                Optional.of(heading).filter(row -> !Mend.isIn(row)),
                players,
                () -> new Timeline(log.get(), players),
                Optional.empty());
    }

    /** The game's {@link KeptGame#heading}, where it can be had without reading the log. */
    public Optional<LogEntry> heading() {
        return heading.map(row -> row.saying(players.renamedIn(row.text())));
    }

    public List<LogEntry> all() {
        return timeline().log();
    }

    Entries withRows(List<LogEntry> other) {
        return of(other, players);
    }

    Entries withGap(Optional<Gap> other) {
        return new Entries(Optional.empty(), players, this::timeline, other);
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
