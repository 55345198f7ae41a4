package dev.arbitro.game.poker.rules.money;

import dev.arbitro.game.poker.rules.Money;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Amounts in cents, as fractions with one denominator.
 *
 * @param numerators one for each player
 */
record Shares(List<BigInteger> numerators, BigInteger denominator) {
    /** The weights must not all be zero. */
    static List<Money> inProportion(Money total, List<Money> weights) {
        return new Shares(
                        weights.stream()
                                .map(weight -> cents(weight).multiply(cents(total)))
                                .toList(),
                        cents(Money.sum(weights)))
                .roundedTo(total);
    }

    static BigInteger cents(Money amount) {
        return BigInteger.valueOf(amount.cents());
    }

    /** Each is rounded down, and the cents that are left go to the largest remainders, then to the earlier players. */
    List<Money> roundedTo(Money total) {
        List<Money> amounts = new ArrayList<>();
        List<BigInteger> remainders = new ArrayList<>();
        for (BigInteger numerator : numerators) {
            BigInteger remainder = numerator.mod(denominator);
            remainders.add(remainder);
            amounts.add(
                    new Money(numerator.subtract(remainder).divide(denominator).longValueExact()));
        }
        IntStream.range(0, amounts.size())
                .boxed()
                .sorted(Comparator.comparing(remainders::get, Comparator.reverseOrder()))
                .limit(total.minus(Money.sum(amounts)).cents())
                .forEach(player -> amounts.set(player, amounts.get(player).plus(Money.CENT)));
        return List.copyOf(amounts);
    }
}
