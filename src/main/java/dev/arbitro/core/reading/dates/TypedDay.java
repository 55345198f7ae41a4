package dev.arbitro.core.reading.dates;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The day that some figures are if the day comes first, and if the month does. Where the order is plain, both are one. */
public record TypedDay(Optional<LocalDate> dayFirst, Optional<LocalDate> monthFirst) {

    static TypedDay plain(Optional<LocalDate> day) {
        return new TypedDay(day, day);
    }

    /** None, one or two. */
    public List<LocalDate> readings() {
        return Stream.concat(dayFirst.stream(), monthFirst.stream()).distinct().toList();
    }
}
