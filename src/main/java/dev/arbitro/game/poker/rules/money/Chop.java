package dev.arbitro.game.poker.rules.money;

import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.List;

/**
 * A deal at the end of a tournament. Each way of sharing sums to the prizes.
 *
 * @param stacks each above zero
 * @param prizes from first place down, and no more of them than stacks
 */
public record Chop(List<Money> stacks, List<Money> prizes) {
    public static final int MAX_PLAYERS = 12;

    /** The prizes that are these percentages of a pool. They come to at most 100. */
    public static List<Money> prizesOf(Money pool, List<Money> percentages) {
        List<Money> weights = new ArrayList<>(percentages);
        weights.add(Money.ONE.times(100).minus(Money.sum(percentages)));
        return Shares.inProportion(pool, weights).subList(0, percentages.size());
    }

    public Money pool() {
        return Money.sum(prizes);
    }

    /** See {@link Icm}. */
    public List<Money> icm() {
        return new Icm(stacks, prizes).equities();
    }

    /** Everyone gets the last prize if all are paid, and the rest goes by chips. */
    public List<Money> byChips() {
        Money sure = prizes.size() == stacks.size() ? prizes.get(prizes.size() - 1) : Money.ZERO;
        return Shares.inProportion(pool().minus(sure.times(stacks.size())), stacks).stream()
                .map(sure::plus)
                .toList();
    }
}
