package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.Ranking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The best hands for one share of a pot. Every list is in seat order.
 *
 * @param entrants those whose cards qualify, who for an eight-or-better low may be nobody
 */
public record Contest(HandOrder order, Ranking ranking, List<ShownHand> entrants, List<ShownHand> winners) {

    static Contest among(List<ShownHand> entrants, HandOrder order, Ranking ranking) {
        return new Contest(order, ranking, entrants, best(entrants, ranking));
    }

    /** The same contest with only these players in it. */
    Contest among(List<Player> players) {
        return among(
                entrants.stream()
                        .filter(shown -> players.contains(shown.player()))
                        .toList(),
                order,
                ranking);
    }

    public Optional<ShownHand> handOf(Player player) {
        return entrants.stream().filter(shown -> shown.player().equals(player)).findAny();
    }

    public List<Player> winningPlayers() {
        return ShownHand.players(winners);
    }

    /** The first winner's hand. */
    public Hand winningHand() {
        return winners.get(0).hand();
    }

    /** Everybody, from the best hand down. */
    public List<ShownHand> bestFirst() {
        List<ShownHand> ordered = new ArrayList<>(winners);
        while (ordered.size() < entrants.size()) {
            ordered.addAll(best(except(ordered), ranking));
        }
        return ordered;
    }

    public List<ShownHand> losers() {
        return except(winners);
    }

    /** The players who came closest. */
    public List<ShownHand> runnersUp() {
        return best(losers(), ranking);
    }

    /** Whether minima, media and massima met, and so share. */
    public boolean isFullCycle() {
        return winners.stream()
                .anyMatch(winner -> winner.hand().strength() != winningHand().strength());
    }

    /** Why the winners beat the runners-up; empty when nobody lost, or no single thing does. */
    public Optional<DecidingFactor> decidingFactor() {
        return isFullCycle()
                ? Optional.empty()
                : runnersUp().stream()
                        .findFirst()
                        .map(next -> DecidingFactor.between(winningHand(), next.hand(), ranking));
    }

    /** The cards of a winner's or a runner-up's hand that part the two. */
    public List<Card> decidingCards(ShownHand shown) {
        boolean wins = winners.contains(shown);
        boolean isHigher = wins == (order == HandOrder.HIGH);
        return decidingFactor()
                .filter(factor -> wins || runnersUp().contains(shown))
                .map(factor -> factor.cardsOf(shown, isHigher))
                .orElse(List.of());
    }

    private List<ShownHand> except(List<ShownHand> some) {
        return entrants.stream().filter(entrant -> !some.contains(entrant)).toList();
    }

    private static List<ShownHand> best(List<ShownHand> entrants, Ranking ranking) {
        return ranking.best(entrants, ShownHand::hand);
    }
}
