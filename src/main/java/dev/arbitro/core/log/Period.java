package dev.arbitro.core.log;

/** The days from one to another, both included. */
public record Period(LocalDate first, LocalDate last) {
    public static final Period ALWAYS = new Period(LocalDate.of(1900, 1, 1), LocalDate.of(9999, 12, 31));

    public boolean contains(LocalDate day) {
        return !day.isBefore(first) && !day.isAfter(last);
    }
}
