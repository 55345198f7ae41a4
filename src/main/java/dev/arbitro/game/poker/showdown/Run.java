package dev.arbitro.game.poker.showdown;

import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.PotPart;
import dev.arbitro.game.poker.rules.showdown.Settlement;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What one board decides. A game with no board has one run too.
 *
 * @param showdown among all who show
 * @param pots the same for each pot, among those who can win it; empty if there are no chips
 */
record Run(Showdown showdown, List<Showdown> pots) {
    static List<Run> of(List<Showdown> boards, Optional<Settlement> settlement) {
        List<List<PotPart>> parts = settlement.map(Settlement::parts).orElse(List.of());
        return IntStream.range(0, boards.size())
                .mapToObj(board -> new Run(
                        boards.get(board),
                        parts.stream().map(pot -> pot.get(board).showdown()).toList()))
                .toList();
    }

    /** It differs from the whole showdown only if somebody shows a hand without having put in a chip. */
    Showdown main() {
        return pots.isEmpty() ? showdown : pots.get(0);
    }

    List<Showdown> sidePots() {
        return pots.stream().skip(1).toList();
    }

    /** Those who get a part of the main pot. */
    List<Player> takers() {
        return takersOf(Stream.of(main()));
    }

    List<Player> sideTakers() {
        return takersOf(sidePots().stream());
    }

    private static List<Player> takersOf(Stream<Showdown> pots) {
        return pots.flatMap(pot -> pot.takers().stream())
                .flatMap(List::stream)
                .distinct()
                .toList();
    }
}
