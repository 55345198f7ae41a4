package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Money;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * As much of a pot as one board decides.
 *
 * @param showdown on that board, among those who can win the pot
 * @param shares the awards of the whole part, or of its high half and then its low half
 */
public record PotPart(Money chips, Showdown showdown, List<List<Award>> shares) {

    static PotPart of(Money chips, Showdown showdown, Money chip) {
        List<List<Player>> takers = showdown.takers();
        List<Money> shares = chips.split(takers.size(), chip);
        List<List<Award>> awards = IntStream.range(0, takers.size())
                .mapToObj(share -> awards(shares.get(share), takers.get(share), chip))
                .toList();
        return new PotPart(chips, showdown, awards);
    }

    public Stream<Award> awards() {
        return shares.stream().flatMap(List::stream);
    }

    public boolean isHalved() {
        return shares.size() > 1;
    }

    private static List<Award> awards(Money share, List<Player> winners, Money chip) {
        List<Money> each = share.split(winners.size(), chip);
        return IntStream.range(0, winners.size())
                .mapToObj(seat -> new Award(winners.get(seat), each.get(seat)))
                .toList();
    }
}
