package dev.arbitro.game.poker.money.debts;

import dev.arbitro.core.log.Players;
import java.util.List;

/**
 * A game of any kind that has ended in transfers. A payment is kept in the log of the latest game that it bears on.
 *
 * @param owed its transfers, unless they were made before it was recorded
 */
public record Settled(int game, List<Debt> owed, List<Payment> payments) {

    /** What is left of each transfer that its own log does not have as paid. */
    public List<Debt> unpaid() {
        Debts own = new Debts(List.of(this), Players.NONE);
        return owed.stream()
                .map(debt -> debt.withAmount(own.gross(debt)))
                .filter(debt -> debt.amount().isPositive())
                .toList();
    }
}
