package dev.arbitro.core.tournament.format;

import dev.arbitro.core.clock.ClockFace;
import dev.arbitro.core.clock.GameClock;
import dev.arbitro.core.text.Text;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What a tournament's entries come to, under the rules of its format. */
public interface Competition {

    /** Some text that the clock posts. */
    record Alarm(Instant due, Text text) {}

    /** Whether it has ended by itself. */
    boolean isOver();

    /** Whether the field is settled, so that only the organiser may add to it. */
    boolean isUnderWay();

    /** Whether there is anything to time. */
    boolean hasClock();

    GameClock clock();

    List<Alarm> alarms();

    /** The games that it has opened, by number, each with the entries that open it. */
    Map<Integer, Supplier<List<String>>> games();

    /** The entry that records the order, unless it is refused. */
    String entry(Order order);

    /** An entry as it comes out after a mend of an earlier one. */
    String replayed(String entry);

    Display display(ClockFace clock);
}
