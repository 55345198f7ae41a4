package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.showdown.Player;
import java.util.ArrayList;
import java.util.List;

/**
 * A hand in progress, in a game with a board.
 *
 * @param players those still in
 * @param dead cards known to be out of the deck
 */
public record Deal(PokerRules rules, List<Player> players, List<Card> board, List<Card> dead) {
    List<List<Card>> hands() {
        return players.stream().map(Player::cards).toList();
    }

    /** The cards that may still come. */
    public List<Card> remainingCards() {
        List<Card> seen = new ArrayList<>(board);
        seen.addAll(dead);
        players.forEach(player -> seen.addAll(player.cards()));
        return rules.deck().without(seen);
    }

    public int cardsToCome() {
        return rules.variant().boardCards() - board.size();
    }

    /** The deal once one more card is on the board. */
    Deal with(Card next) {
        List<Card> longer = new ArrayList<>(board);
        longer.add(next);
        return new Deal(rules, players, longer, dead);
    }
}
