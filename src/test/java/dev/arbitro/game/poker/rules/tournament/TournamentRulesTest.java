package dev.arbitro.game.poker.rules.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentRulesTest {

    @ParameterizedTest
    @CsvSource({"7,5000,12,25", "2,5000,8,25", "60,10000,20,25", "9,1500,12,5", "6,200,9,1", "18,50000,16,100"})
    void blindsRiseInRealChipsToATwentiethOfAllThatArePlayed(int players, long stack, int levels, long chip) {
        List<Blinds> all = Blinds.fitted(players, stack, levels);

        assertThat(all.stream().map(Blinds::small))
                .isSorted()
                .doesNotHaveDuplicates()
                .allMatch(small -> small % chip == 0);
        assertThat(stack / all.get(0).big()).isBetween(50L, 150L);
        assertThat(players * stack / all.get(levels - 1).big()).isBetween(15L, 25L);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"6|[48, 32]", "7|[40, 24, 16]", "10|[40, 24, 16]", "11|[36, 20, 12, 8, 4]"})
    void aLargerFieldPaysMorePlaces(int players, String prizes) {
        assertThat(Payouts.usualFor(players).prizes(Money.ONE.times(80))).hasToString(prizes);
    }

    @Test
    void thoseWhoGoOutTogetherShareTheirPlacesPrizes() {
        assertThat(Payouts.usualFor(7).shares(Money.ONE.times(100), 1, 3)).hasToString("[16.67, 16.67, 16.66]");
    }

    @Test
    void tablesStayEvenAndOneKnockoutMovesOnePlayerUnlessATableBreaks() {
        List<Integer> left = new ArrayList<>(IntStream.range(0, 60).boxed().toList());
        Room room = Room.drawn(left);
        Collections.shuffle(left, new Random(1));
        while (left.size() > 1) {
            left.remove(0);
            Room after = room.with(left);
            List<Integer> sizes = after.tables().stream()
                    .map(table -> after.playersAt(table).size())
                    .toList();

            assertThat(after.seats().keySet()).containsExactlyInAnyOrderElementsOf(left);
            assertThat(after.seats().values()).doesNotHaveDuplicates().allMatch(seat -> seat.number() <= 9);
            assertThat(sizes).hasSize((left.size() + 8) / 9);
            assertThat(Collections.max(sizes) - Collections.min(sizes)).isLessThanOrEqualTo(1);
            assertThat(after.movedSince(room)).hasSizeLessThanOrEqualTo(left.size() % 9 == 0 ? 8 : 1);
            room = after;
        }
    }

    @Test
    void aTenthPlayerOpensASecondTable() {
        List<Integer> ten = IntStream.range(0, 10).boxed().toList();

        Room room = Room.drawn(ten.subList(0, 9)).with(ten);

        assertThat(room.playersAt(1)).containsExactly(0, 1, 2, 3, 4);
        assertThat(room.playersAt(2)).containsExactly(5, 6, 7, 8, 9);
    }
}
