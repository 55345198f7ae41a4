package dev.arbitro.core.reading.dates;

import dev.arbitro.core.log.Period;
import dev.arbitro.core.reading.scan.Meaning;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;

/** The terms that dates are made of. None is a date until the day on which it is typed is known. */
sealed interface DateTerm extends Meaning {

    /** The {@code date} of {@code date:25/3}. */
    record Key() implements DateTerm {}

    /** Three figures, such as {@code 25.3.26}. It may be no day at all. */
    record Figures(TypedDay day) implements DateTerm {}

    record MonthName(Month month) implements DateTerm {}

    /** {@code 1st}, {@code 1°}. */
    record Ordinal(int day) implements DateTerm {}

    /** With {@code last}, it is never today. */
    record Weekday(DayOfWeek day, boolean isLast) implements DateTerm {

        Period from(LocalDate today) {
            return Period.of(today.minusDays(isLast ? 1 : 0).with(TemporalAdjusters.previousOrSame(day)));
        }
    }

    /** The day, week, month or year that is so many before the present one. */
    record Ago(ChronoUnit unit, int count) implements DateTerm {

        Period from(LocalDate today) {
            LocalDate within = today.minus(count, unit);
            LocalDate first = switch (unit) {
                case WEEKS -> within.with(DayOfWeek.MONDAY);
                case MONTHS -> within.withDayOfMonth(1);
                case YEARS -> within.withDayOfYear(1);
                default -> within;
            };
            return new Period(first, first.plus(1, unit).minusDays(1));
        }
    }
}
