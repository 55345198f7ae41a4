package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Rank;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A pair made with a player's own cards, which the board's pairs pushed out of their best five.
 *
 * @param boardCards the board's paired cards that play instead
 */
public record Counterfeit(Player player, Rank pair, List<Card> boardCards) {
    /** Those that may have cost the pot: the player has the winning category, but does not win alone. */
    public static List<Counterfeit> in(Showdown showdown) {
        Contest contest = showdown.contest();
        if (!showdown.playsAnyFiveWithBoard() || !showdown.rules().wilds().isNone()) {
            return List.of();
        }
        return contest.bestFirst().stream()
                .filter(shown -> !contest.winners().equals(List.of(shown)))
                .filter(shown ->
                        shown.hand().category() == contest.winningHand().category())
                .flatMap(shown -> of(shown, showdown.board()).stream())
                .toList();
    }

    private static Optional<Counterfeit> of(ShownHand shown, List<Card> board) {
        List<Card> own = shown.player().cards();
        List<Card> five = shown.hand().cards();
        List<Card> paired = five.stream()
                .filter(card -> board.contains(card) && copies(card.rank(), board) > 1)
                .toList();
        // A straight or a flush leaves a pair out too, but no other pair took its place.
        if (paired.isEmpty() || copies(five.get(0).rank(), five) == 1) {
            return Optional.empty();
        }
        return own.stream()
                .map(Card::rank)
                .filter(rank -> copies(rank, own) + copies(rank, board) == 2 && copies(rank, five) < 2)
                .max(Comparator.naturalOrder())
                .map(rank -> new Counterfeit(shown.player(), rank, paired));
    }

    private static long copies(Rank rank, List<Card> cards) {
        return cards.stream().filter(card -> card.rank() == rank).count();
    }
}
