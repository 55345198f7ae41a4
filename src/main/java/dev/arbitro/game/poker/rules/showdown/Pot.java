package dev.arbitro.game.poker.rules.showdown;

/**
 * The main pot or a side pot.
 *
 * @param players those who can win it, in seat order
 */
public record Pot(Money chips, List<Player> players) {}
