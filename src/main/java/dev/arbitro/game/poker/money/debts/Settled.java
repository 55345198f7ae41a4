package dev.arbitro.game.poker.money.debts;

import java.util.List;

/**
 * A game of any kind that has ended in transfers. A payment is kept in the log of the latest game that it bears on.
 *
 * @param owed its transfers, unless they were made before it was recorded
 */
public record Settled(int game, List<Debt> owed, List<Payment> payments) {}
