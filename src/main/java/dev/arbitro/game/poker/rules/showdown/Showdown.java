package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.Selection;
import java.util.List;

/**
 * The hands that were shown, and who wins among them.
 *
 * @param players in seat order, folded ones included
 */
public record Showdown(PokerRules rules, List<Card> board, List<Player> players, Contest contest) {
    /** Judges a legal deal in which at least one player shows. */
    public static Showdown of(PokerRules rules, List<Card> board, List<Player> players) {
        List<ShownHand> shown = players.stream()
                .filter(player -> !player.folded())
                .map(player ->
                        new ShownHand(player, rules.high(player.cards(), board), rules.low(player.cards(), board)))
                .toList();
        return new Showdown(rules, board, players, Contest.among(shown, rules.ranking()));
    }

    /** Whether the winners' hand is no better than the board alone, so that everybody has it. */
    public boolean boardPlays() {
        return board.containsAll(contest.winningHand().cards());
    }

    /** Whether there is a board, and a player may use any number of their own cards with it. */
    public boolean playsAnyFiveWithBoard() {
        return !board.isEmpty() && rules.variant().selection() == Selection.ANY_FIVE;
    }

    /** Whether two Italian hands are equal in rank, and a suit that would part them was not typed. */
    public boolean turnsOnUnknownSuit() {
        List<Hand> hands = contest.entrants().stream().map(ShownHand::high).toList();
        return rules.ranking() == Ranking.ITALIAN
                && hands.stream()
                        .anyMatch(hand -> !hand.highestUnpaired().hasSuit()
                                && hands.stream()
                                                .filter(other -> other.strength() == hand.strength())
                                                .count()
                                        > 1);
    }

    /** The losers who would have won or tied if any five cards could play: Omaha's commonest argument. */
    public List<UnplayableHand> unplayableHands() {
        if (rules.variant().selection() == Selection.ANY_FIVE) {
            return List.of();
        }
        return contest.losers().stream()
                .map(ShownHand::player)
                .map(player -> new UnplayableHand(player, rules.highOfAnyFive(player.cards(), board)))
                .filter(unplayable ->
                        unplayable.hand().strength() >= contest.winningHand().strength())
                .toList();
    }

    /** A hand that a player sees among their cards and the board, but may not play. */
    public record UnplayableHand(Player player, Hand hand) {
        /** The player's own cards that it would take. */
        public List<Card> ownCards() {
            return hand.cards().stream().filter(player.cards()::contains).toList();
        }
    }
}
