package dev.arbitro.game.poker.rules.showdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.RandomTable;
import dev.arbitro.game.poker.rules.Variant;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettlementTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            an uncalled bet goes back          | HOLDEM  | 2c7d9hJs3s | QcQd:120 AcAd:300 fold:40                 | 0  | 280     | 0 460 0
            a short stack wins the main pot    | HOLDEM  | 2c7d9hJs3s | AcAd:50 KcKd:200 QcQd:200 fold:80         | 0  | 200 330 | 200 330 0 0
            odd chips go one each              | HOLDEM  | AsKsQsJsTs | 2c2d:33 3c3d:33 4c4d:33 fold:2            | 0  | 101     | 34 34 33 0
            pots are split one by one          | HOLDEM  | 2c7d9hJs3s | 4c4d:25 AcAd:50 AhAs:50 5c5d:50 fold:1    | 0  | 101 75  | 0 89 87 0 0
            a folded stake calls a bet         | HOLDEM  | 2c7d9hJs3s | AcAd:50 KcKd:200 fold:80                  | 0  | 150 60  | 150 180 0
            dead money joins the main pot      | HOLDEM  | 2c7d9hJs3s | AcAd:10 KcKd:30 QcQd:30                   | 7  | 37 40   | 37 40 0
            dead money may be the whole pot    | HOLDEM  | 2c7d9hJs3s | AcAd AhAs fold                            | 9  | 9       | 5 4 0
            the last player in takes it all    | HOLDEM  | 2c7d9hJs3s | fold:10 4c5d:25                           | 0  | 20      | 0 35
            a shared low is a quarter          | OMAHA8  | 3c4d8hKsQd | Ah2hKcKd:50 As2sJcJd:50 fold:3            | 0  | 103     | 78 25 0
            the same winners share once        | OMAHA8  | 3c4d8hKsQd | Ah2hJhJs:33 As2sJcJd:33                   | 0  | 66      | 33 33
            a side pot with no low stays whole | OMAHA8  | 3c4d8hKsQd | Ah2h9c9d:20 KhKdTcTd:50 JhJs9h9s:50       | 0  | 60 60   | 30 90 0
            each pot settles its own cycle     | ITALIAN | ''         | 8d9dTdJdQd:10 AhKhQhJhTh:30 As7s8s9sTs:30 | 0  | 30 40   | 10 10 50
            """)
    void paysEveryChip(
            String rule, Variant variant, String board, String players, long dead, String pots, String payouts) {
        Showdown showdown = ShowdownTest.showdown(variant, board, players);

        Settlement settlement =
                Settlement.of(Pots.of(showdown.players(), Money.ONE.times(dead)), List.of(showdown), Money.ONE);

        assertThat(spaced(settlement.pots().all().stream().map(Pot::chips)))
                .as(rule)
                .isEqualTo(pots);
        assertThat(spaced(showdown.players().stream().map(settlement::payout))).isEqualTo(payouts);
    }

    @Property(tries = 1000, seed = "2")
    void payoutsSumToWhatWasPutInToTheChip(
            @ForAll Variant variant, @ForAll long seed, @ForAll @IntRange(max = 9) int deadChips) {
        Random random = new Random(seed);
        RandomTable table = RandomTable.deal(variant, random);
        Money chip = new Money(List.of(1, 5, 25, 100, 2500).get(random.nextInt(5)));
        List<Player> players = inChips(table.players(), chip);
        Money dead = chip.times(deadChips);

        Settlement settlement = Settlement.of(
                Pots.of(players, dead), Showdown.onEach(table.rules(), table.boards(random), players), chip);

        List<Money> payouts = players.stream().map(settlement::payout).toList();
        assertThat(Money.sum(payouts))
                .isEqualTo(
                        dead.plus(Money.sum(players.stream().map(Player::stake).toList())));
        assertThat(payouts).allMatch(payout -> payout.isMultipleOf(chip) && payout.cents() >= 0);
        assertThat(players)
                .filteredOn(Player::folded)
                .allMatch(player -> settlement.payout(player).equals(Money.ZERO));
        assertThat(players)
                .allMatch(player -> settlement.winnings(player).compareTo(dead.plus(matched(player, players))) <= 0);
    }

    @Property(tries = 300, seed = "3")
    void potsAreBuiltAlikeBeforeAnybodyShows(@ForAll long seed) {
        List<Player> shown = RandomTable.deal(Variant.HOLDEM, new Random(seed)).players();
        List<Player> unshown = shown.stream()
                .map(player -> new Player(player.name(), List.of(), player.stake(), player.folded()))
                .toList();

        assertThat(Pots.of(unshown, Money.ZERO))
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes(".*cards")
                .isEqualTo(Pots.of(shown, Money.ZERO));
    }

    /** Each whole unit of a stake becomes one chip. */
    private static List<Player> inChips(List<Player> players, Money chip) {
        return players.stream()
                .map(player -> new Player(
                        player.name(),
                        player.cards(),
                        chip.times(player.stake().decimal().longValueExact())))
                .toList();
    }

    /** Nobody wins more from another than they put in themselves. */
    private static Money matched(Player player, List<Player> table) {
        return Money.sum(table.stream()
                .map(other -> Collections.min(List.of(other.stake(), player.stake())))
                .toList());
    }

    private static String spaced(Stream<Money> chips) {
        return chips.map(String::valueOf).collect(Collectors.joining(" "));
    }
}
