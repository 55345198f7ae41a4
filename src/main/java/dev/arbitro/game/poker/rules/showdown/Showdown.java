package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The hands that were shown, and who wins among them.
 *
 * @param players in seat order, folded ones included
 * @param shares the contest for each of the game's one or two shares of a pot
 */
public record Showdown(PokerRules rules, List<Card> board, List<Player> players, List<Contest> shares) {

    /** Judges a legal deal in which at least one player shows. */
    public static Showdown of(PokerRules rules, List<Card> board, List<Player> players) {
        List<Contest> shares = new ArrayList<>();
        for (HandOrder order : rules.variant().shares()) {
            List<ShownHand> entrants = new ArrayList<>();
            for (Player player : players) {
                if (!player.folded()) {
                    rules.best(order, player.cards(), board)
                            .ifPresent(hand -> entrants.add(new ShownHand(player, hand)));
                }
            }
            shares.add(Contest.among(entrants, order, rules.ranking()));
        }
        return new Showdown(rules, board, players, List.copyOf(shares));
    }

    /** A showdown for each board of a hand that is run more than once. */
    public static List<Showdown> onEach(PokerRules rules, List<List<Card>> boards, List<Player> players) {
        return boards.stream().map(board -> of(rules, board, players)).toList();
    }

    /** The same hands, in a pot that only these players can win. */
    public Showdown among(List<Player> eligible) {
        return new Showdown(
                rules,
                board,
                players,
                shares.stream().map(share -> share.among(eligible)).toList());
    }

    /** The contest for the first share, which everybody who shows is in. */
    public Contest contest() {
        return shares.get(0);
    }

    /** The contest for the low half of a high-low game, if anybody has a low. */
    public Optional<Contest> lowHalf() {
        return shares.size() > 1 && !shares.get(1).entrants().isEmpty() ? Optional.of(shares.get(1)) : Optional.empty();
    }

    /** The contests for the shares that somebody qualifies for. */
    public List<Contest> contested() {
        return shares.stream().filter(share -> !share.entrants().isEmpty()).toList();
    }

    /** Who takes each part that a pot is cut into. Two shares that just the same players win are one. */
    public List<List<Player>> takers() {
        List<Player> first = contest().winningPlayers();
        List<Player> low = lowHalf().map(Contest::winningPlayers).orElse(first);
        return low.equals(first) ? List.of(first) : List.of(first, low);
    }

    /** Whether the winners' hand is no better than the board alone, so that everybody has it. */
    public boolean boardPlays() {
        return board.containsAll(contest().winningHand().cards());
    }

    /** Whether there is a board, and a player may use any number of their own cards with it. */
    public boolean playsAnyFiveWithBoard() {
        return rules.variant().hasBoard() && rules.variant().selection() == Selection.ANY_FIVE;
    }

    /** Whether two Italian hands are equal in rank, and a suit that would part them was not typed. */
    public boolean turnsOnUnknownSuit() {
        return rules.ranking() == Ranking.ITALIAN
                && contest().entrants().stream()
                        .map(ShownHand::hand)
                        .anyMatch(hand -> !hand.highestUnpaired().hasSuit()
                                && contest().entrants().stream()
                                                .filter(other -> other.hand().strength() == hand.strength())
                                                .count()
                                        > 1);
    }

    /** The losers who would have won or tied if any five cards could play: Omaha's commonest argument. */
    public List<UnplayableHand> unplayableHands() {
        if (rules.variant().selection() == Selection.ANY_FIVE) {
            return List.of();
        }
        return contest().losers().stream()
                .map(ShownHand::player)
                .map(player -> new UnplayableHand(player, rules.highOfAnyFive(player.cards(), board)))
                .filter(unplayable ->
                        unplayable.hand().strength() >= contest().winningHand().strength())
                .toList();
    }

    /** A hand that a player sees among their cards and the board, but may not play. */
    public record UnplayableHand(Player player, Hand hand) {}
}
