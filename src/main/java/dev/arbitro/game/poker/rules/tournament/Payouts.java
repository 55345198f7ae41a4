package dev.arbitro.game.poker.rules.tournament;

import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.Chop;
import java.util.List;
import java.util.stream.Stream;

/** How the pool is divided: percentages from the first place down, which come to 100. */
public record Payouts(List<Money> percentages) {

    public static Payouts usualFor(int players) {
        Stream<Integer> usual =
                players <= 6 ? Stream.of(60, 40) : players <= 10 ? Stream.of(50, 30, 20) : Stream.of(45, 25, 15, 10, 5);
        return new Payouts(usual.map(Money.ONE::times).toList());
    }

    public List<Money> prizes(Money pool) {
        return Chop.prizesOf(pool, percentages);
    }

    /** What each of some players gets who go out together, with so many still ahead of them. */
    public List<Money> shares(Money pool, int ahead, int together) {
        return Money.sum(prizes(pool).stream().skip(ahead).limit(together).toList())
                .split(together, Money.CENT);
    }
}
