package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Low;
import java.util.List;
import java.util.Optional;

/** A player who did not fold, with the best that their cards make. */
public record ShownHand(Player player, Hand high, Optional<Low> low) {
    public static List<Player> players(List<ShownHand> shown) {
        return shown.stream().map(ShownHand::player).toList();
    }

    /** The player's own cards that are not among their best five. */
    public List<Card> idleCards() {
        return player.cards().stream()
                .filter(card -> !high.cards().contains(card))
                .toList();
    }
}
