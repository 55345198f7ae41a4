package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.log.Participant;
import dev.arbitro.game.poker.rules.Money;

/**
 * All that one player has bought in for and cashed out.
 *
 * @param lastBuyIn what a rebuy with no amount is for
 * @param hasLeft whether they have cashed out since they last bought in
 */
public record Account(Participant player, Money in, Money out, Money lastBuyIn, boolean hasLeft) {

    static Account of(Participant player) {
        return new Account(player, Money.ZERO, Money.ZERO, Money.ZERO, false);
    }

    Account after(Movement movement) {
        Money amount = movement.amount();
        return movement.isBuyIn()
                ? new Account(player, in.plus(amount), out, amount, false)
                : new Account(player, in, out.plus(amount), lastBuyIn, true);
    }

    public Money net() {
        return out.minus(in);
    }

    /** Whether anything is known of what they took out, if only that it was 0. */
    public boolean hasCashedOut() {
        return hasLeft || out.isPositive();
    }
}
