package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Money;

/**
 * The price of a call.
 *
 * @param isBetInPot whether the pot was counted with the bet that is to be called, or before it
 */
public record PotOdds(Money pot, Money call, boolean isBetInPot) {

    /** What a call stands to win. */
    public Money prize() {
        return isBetInPot ? pot : pot.plus(call);
    }

    /** The pot once the bet is called. */
    public Money total() {
        return prize().plus(call);
    }

    /** The equity at which a call breaks even, from 0 to 1. */
    public double neededEquity() {
        return (double) call.cents() / total().cents();
    }

    /** What a call wins on average, to the cent, if nobody bets again. It is negative for a loss. */
    public Money gain(double equity) {
        return new Money(Math.round(equity * total().cents())).minus(call);
    }
}
