package dev.arbitro.core.reading.scan;

/**
 * A number in digits or in words, exact to the hundredth: a count, chips or money. Its sign is a term of its own.
 *
 * @param currency the sign of the one that was typed, or empty
 */
public record Amount(long cents, String currency) implements Meaning {
    public static final long MAX_WHOLE = 1_000_000_000_000L;

    /** Whether it can count things: it has no decimals and no currency. */
    public boolean isCount() {
        return cents % 100 == 0 && currency.isEmpty();
    }

    public long whole() {
        return cents / 100;
    }
}
