package dev.arbitro.game.poker.rules;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** An amount of money or chips, exact to the cent. It is negative for a loss. */
public record Money(long cents) implements Comparable<Money> {
    private static final int CENTS_IN_ONE = 100;

    public static final Money ZERO = new Money(0);
    public static final Money CENT = new Money(1);
    public static final Money ONE = new Money(CENTS_IN_ONE);

    public static Money sum(Collection<Money> amounts) {
        return amounts.stream().reduce(ZERO, Money::plus);
    }

    public Money plus(Money other) {
        return new Money(Math.addExact(cents, other.cents));
    }

    public Money minus(Money other) {
        return new Money(Math.subtractExact(cents, other.cents));
    }

    public Money times(long count) {
        return new Money(Math.multiplyExact(cents, count));
    }

    public Money max(Money other) {
        return cents >= other.cents ? this : other;
    }

    public Money abs() {
        return new Money(Math.absExact(cents));
    }

    public boolean isPositive() {
        return cents > 0;
    }

    /** Without its cents. */
    public long whole() {
        return cents / CENTS_IN_ONE;
    }

    public boolean isWhole() {
        return isMultipleOf(ONE);
    }

    public boolean isMultipleOf(Money chip) {
        return cents % chip.cents == 0;
    }

    /** Divides a multiple of the chip evenly, in whole chips. Those that are left go one each, from the first part on. */
    public List<Money> split(int ways, Money chip) {
        long chips = cents / chip.cents;
        List<Money> parts = new ArrayList<>(ways);
        for (int part = 0; part < ways; part++) {
            parts.add(chip.times(chips / ways + (part < chips % ways ? 1 : 0)));
        }
        return parts;
    }

    /** With no more decimals than it needs, as JSON has it: {@code 120}, {@code 12.5}. */
    public BigDecimal decimal() {
        return isWhole()
                ? BigDecimal.valueOf(cents / CENTS_IN_ONE)
                : BigDecimal.valueOf(cents, 2).stripTrailingZeros();
    }

    @Override
    public int compareTo(Money other) {
        return Long.compare(cents, other.cents);
    }

    @Override
    public String toString() {
        return decimal().toPlainString();
    }
}
