package dev.arbitro.core.log;

import java.time.LocalDate;
import java.time.Year;
import java.time.YearMonth;

/**
 * The days from one to another, both included. A season may begin or end between two games of an evening.
 *
 * @param afterGame of the first day's games, it has those with a higher number
 * @param lastGame of the last day's games, it has those up to this number
 */
public record Period(LocalDate first, int afterGame, LocalDate last, int lastGame) {

    public static final Period ALWAYS = new Period(LocalDate.of(1900, 1, 1), LocalDate.of(9999, 12, 31));

    public Period(LocalDate first, LocalDate last) {
        this(first, 0, last, Integer.MAX_VALUE);
    }

    public static Period of(LocalDate day) {
        return new Period(day, day);
    }

    public static Period of(YearMonth month) {
        return new Period(month.atDay(1), month.atEndOfMonth());
    }

    public static Period of(Year year) {
        return new Period(year.atDay(1), year.atDay(year.length()));
    }

    public boolean contains(LocalDate day) {
        return !day.isBefore(first) && !day.isAfter(last);
    }
}
