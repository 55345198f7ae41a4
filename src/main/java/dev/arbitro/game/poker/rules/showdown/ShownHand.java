package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Low;
import java.util.Optional;

/** A player who did not fold, with the best that their cards make. */
public record ShownHand(Player player, Hand high, Optional<Low> low) {}
