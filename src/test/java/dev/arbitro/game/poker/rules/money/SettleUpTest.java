package dev.arbitro.game.poker.rules.money;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SettleUpTest {
    private final Random random = new Random(16);

    @Test
    void theTransfersAreAsFewAsAPlainSearchFinds() {
        for (int round = 0; round < 1500; round++) {
            List<Money> balances = balanced(2 + random.nextInt(8), 2 + random.nextInt(15));
            SettleUp settleUp = SettleUp.spreading(balances);

            assertSettles(settleUp);
            assertThat(settleUp.nets()).isEqualTo(balances);
            assertThat(settleUp.transfers())
                    .as("%s", balances)
                    .hasSize(fewest(balances.stream().mapToLong(Money::cents).toArray(), 0));
        }
    }

    @Test
    void twentyPlayersAreStillSearchedWhole() {
        // Five groups of four at scales so far apart that no other group sums to zero.
        List<Money> balances = new ArrayList<>();
        for (long scale = 1; balances.size() < 20; scale *= 100) {
            for (int share : List.of(9, 2, -5, -6)) {
                balances.add(new Money(share * scale));
            }
        }
        Collections.shuffle(balances, random);
        SettleUp settleUp = SettleUp.spreading(balances);

        assertSettles(settleUp);
        assertThat(settleUp.transfers()).hasSize(15);
        assertThat(settleUp.isFewest()).isTrue();
    }

    @Test
    void upToSixtyPlayersSettleInFewerTransfersThanPlayers() {
        for (int players = 21; players <= SettleUp.MAX_PLAYERS; players++) {
            assertSettles(SettleUp.spreading(balanced(players, 100_000)));
        }
    }

    @Test
    void spreadingShrinksOnlyTheLargerSideInProportion() {
        for (int round = 0; round < 1000; round++) {
            List<Money> balances = randomAmounts(2 + random.nextInt(8), 5000);
            SettleUp settleUp = SettleUp.spreading(balances);
            long difference = Money.sum(balances).cents();
            long larger = balances.stream()
                    .mapToLong(Money::cents)
                    .filter(cents -> cents * difference > 0)
                    .sum();

            assertSettles(settleUp);
            assertThat(settleUp.difference().cents()).isEqualTo(difference);
            for (int seat = 0; seat < balances.size(); seat++) {
                long before = balances.get(seat).cents();
                long after = settleUp.nets().get(seat).cents();
                if (before * difference > 0) {
                    assertThat(Math.abs(after * larger - before * (larger - difference)))
                            .isLessThan(Math.abs(larger));
                } else {
                    assertThat(after).isEqualTo(before);
                }
            }
        }
    }

    private static void assertSettles(SettleUp settleUp) {
        List<Money> open = new ArrayList<>(settleUp.nets());
        for (Transfer transfer : settleUp.transfers()) {
            assertThat(transfer.amount().cents()).isPositive();
            assertThat(settleUp.nets().get(transfer.from()).cents()).isNegative();
            assertThat(settleUp.nets().get(transfer.to()).cents()).isPositive();
            open.set(transfer.from(), open.get(transfer.from()).plus(transfer.amount()));
            open.set(transfer.to(), open.get(transfer.to()).minus(transfer.amount()));
        }
        assertThat(open).containsOnly(Money.ZERO);
        assertThat(settleUp.transfers()).hasSizeLessThan(open.size());
    }

    /** Tries every way of handing the first open balance to a later player. */
    private static int fewest(long[] cents, int first) {
        if (first == cents.length) {
            return 0;
        }
        if (cents[first] == 0) {
            return fewest(cents, first + 1);
        }
        int best = cents.length;
        for (int other = first + 1; other < cents.length; other++) {
            if (cents[other] * cents[first] < 0) {
                cents[other] += cents[first];
                best = Math.min(best, 1 + fewest(cents, first + 1));
                cents[other] -= cents[first];
            }
        }
        return best;
    }

    private List<Money> balanced(int players, int range) {
        List<Money> balances = new ArrayList<>(randomAmounts(players - 1, range));
        balances.add(Money.sum(balances).times(-1));
        return balances;
    }

    private List<Money> randomAmounts(int count, int range) {
        return random.longs(count, -range, range + 1).mapToObj(Money::new).toList();
    }
}
