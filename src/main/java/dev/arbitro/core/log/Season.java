package dev.arbitro.core.log;

/** A named period. One that still runs ends when {@link Period#ALWAYS} does. */
public record Season(String name, Period period) {

    public boolean isRunning() {
        return period.last().equals(Period.ALWAYS.last());
    }
}
