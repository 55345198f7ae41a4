package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import java.util.List;

/** A player who did not fold, with the best that their cards make for one share of the pot. */
public record ShownHand(Player player, Hand hand) {

    public static List<Player> players(List<ShownHand> shown) {
        return shown.stream().map(ShownHand::player).toList();
    }

    /** The player's own cards that are not in the hand. */
    public List<Card> idleCards() {
        return hand.leftOut(player.cards());
    }
}
