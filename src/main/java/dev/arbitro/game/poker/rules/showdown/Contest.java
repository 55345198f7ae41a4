package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Low;
import dev.arbitro.game.poker.rules.Ranking;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The best hands among some players: all who showed, or those who can win one pot. Every list is in seat order.
 *
 * @param lowWinners empty when nobody has a low
 */
public record Contest(Ranking ranking, List<ShownHand> entrants, List<ShownHand> winners, List<ShownHand> lowWinners) {
    static Contest among(List<ShownHand> entrants, Ranking ranking) {
        return new Contest(ranking, entrants, bestHigh(entrants, ranking), bestLow(entrants));
    }

    /** The first winner's hand. */
    public Hand winningHand() {
        return winners.get(0).high();
    }

    /** Everybody, from the best high hand down. */
    public List<ShownHand> bestFirst() {
        List<ShownHand> ordered = new ArrayList<>(winners);
        while (ordered.size() < entrants.size()) {
            ordered.addAll(bestHigh(except(ordered), ranking));
        }
        return ordered;
    }

    /** Those whose high hand lost. */
    public List<ShownHand> losers() {
        return except(winners);
    }

    /** The players who came closest to the high hand. */
    public List<ShownHand> runnersUp() {
        return bestHigh(losers(), ranking);
    }

    public List<ShownHand> lowRunnersUp() {
        return bestLow(except(lowWinners));
    }

    /** Whether minima, media and massima met, and so share. */
    public boolean isFullCycle() {
        return winners.stream()
                .anyMatch(winner -> winner.high().strength() != winningHand().strength());
    }

    /** Why the winners beat the runners-up; empty when nobody lost, or no single thing does. */
    public Optional<DecidingFactor> decidingFactor() {
        return isFullCycle()
                ? Optional.empty()
                : runnersUp().stream()
                        .findFirst()
                        .map(next -> DecidingFactor.between(winningHand(), next.high(), ranking));
    }

    /** The cards of a winner's or a runner-up's five that part the two. */
    public List<Card> decidingCards(ShownHand shown) {
        boolean wins = winners.contains(shown);
        return decidingFactor()
                .filter(factor -> wins || runnersUp().contains(shown))
                .map(factor -> factor.cardsOf(shown, wins))
                .orElse(List.of());
    }

    /** Whether a pot is halved: there is a low, and the halves would not go to just the same players. */
    public boolean splitsHighAndLow() {
        return !lowWinners.isEmpty() && !lowWinners.equals(winners);
    }

    private List<ShownHand> except(List<ShownHand> some) {
        return entrants.stream().filter(entrant -> !some.contains(entrant)).toList();
    }

    private static List<ShownHand> bestHigh(List<ShownHand> entrants, Ranking ranking) {
        List<Hand> best = ranking.best(entrants.stream().map(ShownHand::high).toList());
        return entrants.stream()
                .filter(entrant -> best.contains(entrant.high()))
                .toList();
    }

    private static List<ShownHand> bestLow(List<ShownHand> entrants) {
        List<Low> lows =
                entrants.stream().flatMap(entrant -> entrant.low().stream()).toList();
        if (lows.isEmpty()) {
            return List.of();
        }
        Low best = Collections.min(lows);
        return entrants.stream()
                .filter(entrant ->
                        entrant.low().filter(low -> low.compareTo(best) == 0).isPresent())
                .toList();
    }
}
