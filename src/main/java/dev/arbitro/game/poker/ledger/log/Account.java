package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.log.Participant;
import dev.arbitro.game.poker.rules.Money;

/**
 * All that one player has bought in for and cashed out.
 *
 * @param firstBuyIn what they sat down with
 * @param lastBuyIn what a rebuy with no amount is for
 * @param hasLeft whether they have cashed out since they last bought in
 * @param lastOut what they have cashed out since then
 * @param paid the cash that they have handed to the bank, less what it has handed them
 */
public record Account(
        Participant player,
        Money in,
        Money out,
        Money firstBuyIn,
        int rebuys,
        Money lastBuyIn,
        boolean hasLeft,
        Money lastOut,
        Money paid) {

    /** Of all a night's accounts. With so much, the standings' sums still fit in a {@code long}. */
    public static final Money MAX_TOTAL = Money.ONE.times(10_000_000_000L);

    static Account of(Participant player) {
        return new Account(player, Money.ZERO, Money.ZERO, Money.ZERO, 0, Money.ZERO, false, Money.ZERO, Money.ZERO);
    }

    /** Of a player who has played and left. */
    public static Account closed(Participant player, Money in, Money out) {
        return new Account(player, in, out, in, 0, in, true, out, Money.ZERO);
    }

    /** Where only the result is known, a loss stands as the buy-in and a win as the cash-out. */
    public static Account closed(Participant player, Money net) {
        return closed(player, net.times(-1).max(Money.ZERO), net.max(Money.ZERO));
    }

    Account after(Movement movement) {
        Money amount = movement.amount();
        Money cash = movement.is(Movement.Mark.PAID) ? amount : Money.ZERO;
        if (movement.isBuyIn()) {
            boolean isRebuy = in.isPositive();
            return new Account(
                    player,
                    in.plus(amount),
                    out,
                    isRebuy ? firstBuyIn : amount,
                    isRebuy ? rebuys + 1 : 0,
                    amount,
                    false,
                    Money.ZERO,
                    paid.plus(cash));
        }
        Money added = movement.is(Movement.Mark.INSTEAD) ? amount.minus(lastOut) : amount;
        return new Account(
                player,
                in,
                out.plus(added),
                firstBuyIn,
                rebuys,
                lastBuyIn,
                true,
                lastOut.plus(added),
                paid.minus(cash));
    }

    public Money net() {
        return out.minus(in);
    }

    /** Whether anything is known of what they took out, if only that it was 0. */
    public boolean hasCashedOut() {
        return hasLeft || out.isPositive();
    }
}
