package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.game.poker.rules.Money;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** So much money buys so many chips. */
public record Rate(Money money, long chips) {

    /** To the nearest cent. What no night could hold is cut to just above its limit. */
    public Money valueOf(long count) {
        return new Money(BigDecimal.valueOf(money.cents())
                .multiply(BigDecimal.valueOf(count))
                .divide(BigDecimal.valueOf(chips), 0, RoundingMode.HALF_UP)
                .min(BigDecimal.valueOf(Account.MAX_TOTAL.cents() + 1))
                .longValueExact());
    }

    /** Whether one chip is worth whole cents. */
    boolean isExact() {
        return money.cents() % chips == 0;
    }

    public boolean agreesWith(Rate other) {
        return valueOf(other.chips).equals(other.money);
    }

    public boolean isAtPar() {
        return money.equals(Money.ONE.times(chips));
    }
}
