package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Money;
import java.util.List;

/**
 * The main pot or a side pot.
 *
 * @param players those who can win it, in seat order
 */
public record Pot(Money chips, List<Player> players) {}
