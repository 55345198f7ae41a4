package dev.arbitro.game.poker.money.debts;

import dev.arbitro.game.poker.rules.Money;
import java.util.List;

/**
 * A debt that was paid, or a part of one.
 *
 * @param setOff what each of the two owed the other besides, which cancelled out
 * @param excess how much of it was not owed when it was made
 */
public record Payment(Debt paid, Money setOff, Money excess) {

    /** What it takes off the debts, in either direction. */
    List<Debt> cleared() {
        return List.of(
                paid.withAmount(paid.amount().plus(setOff)), paid.reversed().withAmount(setOff));
    }
}
