package dev.arbitro.game.poker.rules.money;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.poker.rules.Money;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChopTest {
    private final Random random = new Random(16);

    @Test
    void bothWaysSumToThePrizesAndNeverFavourASmallerStack() {
        for (int round = 0; round < 300; round++) {
            Chop chop = randomChop(2 + random.nextInt(11), 1_000_000);
            for (List<Money> shares : List.of(chop.icm(), chop.byChips())) {
                assertThat(Money.sum(shares)).as("%s", chop).isEqualTo(chop.pool());
                assertThat(IntStream.range(0, shares.size())
                                .boxed()
                                .sorted(Comparator.comparing(chop.stacks()::get))
                                .map(shares::get))
                        .isSorted();
            }
        }
    }

    /** Small stacks make many exact ties between remainders. */
    @ParameterizedTest
    @ValueSource(ints = {4, 12, 10_000})
    void icmIsTheSumOverEveryFinishingOrderToTheCent(int largestStack) {
        for (int round = 0; round < 200; round++) {
            Chop chop = randomChop(2 + random.nextInt(4), largestStack);

            assertThat(chop.icm()).as("%s", chop).isEqualTo(plainIcm(chop));
        }
    }

    @Test
    void aCentThatIsLeftGoesToTheFirstTyped() {
        Chop chop = new Chop(Collections.nCopies(3, Money.ONE), List.of(Money.ONE));

        assertThat(chop.icm())
                .isEqualTo(chop.byChips())
                .extracting(Money::cents)
                .containsExactly(34L, 33L, 33L);
    }

    private static List<Money> plainIcm(Chop chop) {
        int players = chop.stacks().size();
        // Every order's chance has a product of distinct groups' chips below the line.
        BigInteger denominator = IntStream.range(1, 1 << players)
                .mapToObj(group -> chipsOf(chop, group))
                .reduce(BigInteger.ONE, BigInteger::multiply);
        List<BigInteger> cents = new ArrayList<>(Collections.nCopies(players, BigInteger.ZERO));
        award(chop, 0, (1 << players) - 1, denominator, cents);
        return new Shares(cents, denominator).roundedTo(chop.pool());
    }

    private static void award(Chop chop, int place, int left, BigInteger chance, List<BigInteger> cents) {
        for (int player = 0; place < chop.prizes().size() && player < cents.size(); player++) {
            if ((left >> player & 1) == 1) {
                BigInteger next = chance.multiply(chipsOf(chop, 1 << player)).divide(chipsOf(chop, left));
                cents.set(
                        player,
                        cents.get(player)
                                .add(next.multiply(Shares.cents(chop.prizes().get(place)))));
                award(chop, place + 1, left ^ (1 << player), next, cents);
            }
        }
    }

    private static BigInteger chipsOf(Chop chop, int group) {
        return IntStream.range(0, chop.stacks().size())
                .filter(player -> (group >> player & 1) == 1)
                .mapToObj(player -> Shares.cents(chop.stacks().get(player)))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    private Chop randomChop(int players, int largestStack) {
        return new Chop(
                random.longs(players, 1, largestStack + 1)
                        .mapToObj(Money.ONE::times)
                        .toList(),
                random.longs(1 + random.nextInt(players), 1, 50_000)
                        .mapToObj(Money::new)
                        .sorted(Comparator.reverseOrder())
                        .toList());
    }
}
