package dev.arbitro.game.poker.rules.money;

import dev.arbitro.game.poker.rules.Money;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The Malmuth-Harville model: each place in turn goes to a remaining player in proportion to their chips.
 *
 * <p>Under it a player finishes first among any group with the chance {@code own chips / the group's chips}. The prize
 * for beating b players is the sum over k of {@code C(b, k) × the k-th difference of the prizes}, counted from the last
 * place. So a player's equity is a sum with one fraction for each group that holds them, and no product of chances.
 */
final class Icm {
    /** With this denominator, a player's 2,048 rounded fractions are off by far less than {@link #ERROR} in all. */
    private static final BigInteger FINE = BigInteger.ONE.shiftLeft(160);

    private static final BigInteger ERROR = BigInteger.ONE.shiftLeft(80);

    private final long[] chips;
    private final Money pool;

    /** For each group, as a bit mask: its chips. */
    private final long[] groupChips;

    /** By the size of a group: what coming first in it is worth, in cents. */
    private final long[] worth;

    Icm(List<Money> stacks, List<Money> prizes) {
        long unit = stacks.stream()
                .map(Shares::cents)
                .reduce(BigInteger::gcd)
                .orElseThrow()
                .longValueExact();
        chips = stacks.stream().mapToLong(stack -> stack.cents() / unit).toArray();
        pool = Money.sum(prizes);
        groupChips = new long[1 << chips.length];
        for (int group = 1; group < groupChips.length; group++) {
            groupChips[group] = groupChips[group & (group - 1)] + chips[Integer.numberOfTrailingZeros(group)];
        }
        worth = differences(prizes, chips.length);
    }

    private static long[] differences(List<Money> prizes, int players) {
        long[] row = new long[players + 1];
        for (int place = 0; place < prizes.size(); place++) {
            row[players - place] = prizes.get(place).cents();
        }
        for (int done = 1; done < players; done++) {
            for (int size = players; size > done; size--) {
                row[size] -= row[size - 1];
            }
        }
        return row;
    }

    /** Exact fractions can have thousands of digits, so they are used only where a cent depends on a tie. */
    List<Money> equities() {
        Shares close = over(FINE);
        List<Money> rounded = close.roundedTo(pool);
        return turnsOnTie(close, rounded) ? over(commonDenominator()).roundedTo(pool) : rounded;
    }

    private Shares over(BigInteger denominator) {
        BigInteger[] perChip = new BigInteger[chips.length];
        Arrays.fill(perChip, BigInteger.ZERO);
        groups().forEach(group -> {
            BigInteger fraction = denominator
                    .multiply(BigInteger.valueOf(worth[Integer.bitCount(group)]))
                    .divide(BigInteger.valueOf(groupChips[group]));
            for (int left = group; left != 0; left &= left - 1) {
                int player = Integer.numberOfTrailingZeros(left);
                perChip[player] = perChip[player].add(fraction);
            }
        });
        return new Shares(
                players()
                        .mapToObj(player -> perChip[player].multiply(BigInteger.valueOf(chips[player])))
                        .toList(),
                denominator);
    }

    /** Whether one player's extra cent could as well be another's. Equal stacks get equal sums, and so tie exactly. */
    private boolean turnsOnTie(Shares close, List<Money> rounded) {
        List<BigInteger> owed = players()
                .mapToObj(player -> close.numerators()
                        .get(player)
                        .subtract(Shares.cents(rounded.get(player)).multiply(FINE)))
                .toList();
        BigInteger almostACent = FINE.subtract(ERROR);
        return players()
                .anyMatch(one -> players()
                        .anyMatch(other -> chips[one] != chips[other]
                                && owed.get(one).subtract(owed.get(other)).compareTo(almostACent) > 0));
    }

    private BigInteger commonDenominator() {
        return groups().mapToLong(group -> groupChips[group])
                .distinct()
                .mapToObj(BigInteger::valueOf)
                .reduce(
                        BigInteger.ONE,
                        (common, next) ->
                                common.multiply(next.divide(common.mod(next).gcd(next))));
    }

    /** Those that are worth something. */
    private IntStream groups() {
        return IntStream.range(1, groupChips.length).filter(group -> worth[Integer.bitCount(group)] != 0);
    }

    private IntStream players() {
        return IntStream.range(0, chips.length);
    }
}
