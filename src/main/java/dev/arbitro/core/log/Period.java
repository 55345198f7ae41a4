package dev.arbitro.core.log;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.Optional;

/** The days from one to another, both included. */
public record Period(LocalDate first, LocalDate last) {
    public static final Period ALWAYS = new Period(LocalDate.of(1900, 1, 1), LocalDate.of(9999, 12, 31));

    private static final DateTimeFormatter DAY =
            DateTimeFormatter.ofPattern("uuuu-M-d").withResolverStyle(ResolverStyle.STRICT);

    public boolean contains(LocalDate day) {
        return !day.isBefore(first) && !day.isAfter(last);
    }

    /** A day written as {@code 2026-03-01}, if it is one. */
    public static Optional<LocalDate> dayIn(String typed) {
        try {
            return Optional.of(LocalDate.parse(typed, DAY)).filter(ALWAYS::contains);
        } catch (DateTimeParseException noDay) {
            return Optional.empty();
        }
    }
}
