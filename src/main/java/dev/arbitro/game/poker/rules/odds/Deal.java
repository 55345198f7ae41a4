package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Suit;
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
    private List<List<Card>> hands() {
        return players.stream().map(Player::cards).toList();
    }

    /** The wilds on the board, as a {@link RankBag}. */
    long boardWilds() {
        return RankBag.of(rules.wilds().wildAmong(board), rules.wilds());
    }

    List<Card> plainBoard() {
        return rules.wilds().plainAmong(board);
    }

    LeadByBoard plainLeads(long boardWilds) {
        return LeadByBoard.of(rules, hands(), boardWilds, new WildStrength(rules).plain());
    }

    LeadByBoard lowLeads(long boardWilds) {
        return rules.variant().hasLow()
                ? LeadByBoard.of(rules, hands(), boardWilds, new WildStrength(rules).low())
                : board -> Lead.NOBODY;
    }

    /** By the pattern of the board's cards of this suit. */
    LeadByBoard flushLeads(Suit suit, long boardWilds) {
        List<List<Card>> suited = hands().stream()
                .map(hand -> hand.stream()
                        .filter(card -> card.suit() == suit || rules.wilds().isWild(card))
                        .toList())
                .toList();
        return LeadByBoard.of(rules, suited, boardWilds, new WildStrength(rules).flush());
    }

    /** The cards that may still come. */
    public List<Card> remainingCards() {
        List<Card> seen = new ArrayList<>(board);
        seen.addAll(dead);
        players.forEach(player -> seen.addAll(player.cards()));
        return rules.unseen(seen);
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
