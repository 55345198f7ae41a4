package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.List;

/**
 * Where every chip goes. A pot is divided among the boards, each part between high and low, and each share among those
 * who tie for it. Every time the odd chips go one each from the first on.
 *
 * @param parts for each pot, its part on each board
 */
public record Settlement(Pots pots, List<List<PotPart>> parts) {

    /** There is a showdown for each board, and every amount is a multiple of the chip. */
    public static Settlement of(Pots pots, List<Showdown> runs, Money chip) {
        return new Settlement(
                pots, pots.all().stream().map(pot -> divide(pot, runs, chip)).toList());
    }

    /** All that a player collects, an uncalled bet included. */
    public Money payout(Player player) {
        return winnings(player).plus(pots.returned(player));
    }

    /** What a player takes from the pots. */
    public Money winnings(Player player) {
        return parts.stream()
                .flatMap(List::stream)
                .flatMap(PotPart::awards)
                .map(award -> award.chipsOf(player))
                .reduce(Money.ZERO, Money::plus);
    }

    public Money net(Player player) {
        return payout(player).minus(player.stake());
    }

    private static List<PotPart> divide(Pot pot, List<Showdown> runs, Money chip) {
        List<Money> chips = pot.chips().split(runs.size(), chip);
        List<PotPart> parts = new ArrayList<>();
        for (int run = 0; run < runs.size(); run++) {
            parts.add(PotPart.of(chips.get(run), runs.get(run).among(pot.players()), chip));
        }
        return parts;
    }
}
