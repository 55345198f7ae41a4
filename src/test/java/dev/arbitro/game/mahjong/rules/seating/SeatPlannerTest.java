package dev.arbitro.game.mahjong.rules.seating;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Effort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SeatPlannerTest {

    @ParameterizedTest
    @CsvSource({"16,5", "20,5", "24,7", "28,9", "32,8", "36,9", "40,13", "44,11", "48,11", "52,17", "56,12", "60,13"})
    void nobodyMeetsTwiceAndTheWindsAreEven(int players, int most) {
        for (int rounds : List.of(most - 2, most)) {
            List<Round> schedule = seating(players).fixed(rounds);

            assertThat(schedule).hasSize(rounds);
            assertThat(pairsMeetingTwice(schedule)).isZero();
            assertSound(schedule, players);
        }
    }

    static IntStream largeFields() {
        return IntStream.concat(
                IntStream.iterate(16, tables -> tables <= 50, tables -> tables + Effort.of(17, 1))
                        .map(tables -> 4 * tables),
                IntStream.of(65, 66, 67, 75, 83, 199));
    }

    @ParameterizedTest
    @MethodSource
    void largeFields(int players) {
        List<Round> schedule = seating(players).fixed(16);

        assertThat(pairsMeetingTwice(schedule)).isZero();
        assertSound(schedule, players);
    }

    @ParameterizedTest
    @CsvSource({"4,3", "5,7", "7,6", "14,8", "23,9"})
    void byesGoRoundAndTheWindsAreEvenWhereRepeatsCannotBeHelped(int players, int rounds) {
        assertSound(seating(players).fixed(rounds), players);
    }

    @Test
    void aSeedDecidesTheSeats() {
        assertThat(seating(14).fixed(3))
                .isEqualTo(seating(14).fixed(3))
                .isNotEqualTo(new SeatPlanner(14, upTo(14), List.of(), 2).fixed(3));
    }

    @Test
    void aSubstituteBringsNoRepeats() {
        List<Round> plan = seating(32).fixed(8);
        List<Round> all = new ArrayList<>(plan.subList(0, 3));

        all.addAll(new SeatPlanner(33, upTo(33).subList(1, 33), plan.subList(0, 3), 1).fixed(5, plan.subList(3, 8)));

        assertThat(pairsMeetingTwice(all)).isZero();
        assertThat(all.subList(3, 8))
                .allSatisfy(round -> assertThat(round.seats()).contains(32).doesNotContain(0));
    }

    @Test
    void afterADropOutTheOthersMindWhomTheyHaveMet() {
        List<Round> plan = seating(24).fixed(5);
        List<Round> all = new ArrayList<>(plan.subList(0, 2));

        all.addAll(new SeatPlanner(24, upTo(23), plan.subList(0, 2), 1).fixed(3, plan.subList(2, 5)));

        assertThat(pairsMeetingTwice(all)).isZero();
        assertThat(all.stream().flatMap(round -> round.byes().stream()))
                .hasSize(9)
                .doesNotHaveDuplicates();
    }

    /** The last figure is the median of Pantheon's Swiss seating. */
    @ParameterizedTest
    @CsvSource({"16,5,8", "32,8,16"})
    void swissLeavesFewerRepeatsThanPantheon(int players, int rounds, int pantheon) {
        assertThat(pairsMeetingTwice(swiss(players, rounds, 1))).isLessThan(pantheon);
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @CsvSource({"20,5,6", "24,6,14", "28,7,16", "40,8,16", "64,10,23"})
    void soItDoesAtPantheonsOtherSizes(int players, int rounds, int pantheon) {
        swissLeavesFewerRepeatsThanPantheon(players, rounds, pantheon);
    }

    @Test
    void swissSeatsTheWinnersTogether() {
        List<Round> played = List.of(Round.of(upTo(16)));
        List<Integer> ranking = upTo(16).stream()
                .sorted(Comparator.comparingInt(player -> player % 4))
                .toList();

        List<List<Integer>> tables =
                new SeatPlanner(16, upTo(16), played, 1).swiss(ranking, false).tables();

        assertThat(tables.get(0)).containsExactlyInAnyOrder(0, 4, 8, 12);
        assertThat(tables.get(3)).containsExactlyInAnyOrder(3, 7, 11, 15);
    }

    @Test
    void swissByesGoRound() {
        assertThat(swiss(14, 7, 1).stream().flatMap(round -> round.byes().stream()))
                .containsExactlyInAnyOrderElementsOf(upTo(14));
    }

    private static List<Round> swiss(int players, int rounds, int seed) {
        Random luck = new Random(seed);
        double[] totals = new double[players];
        List<Round> played = new ArrayList<>();
        while (played.size() < rounds) {
            List<Integer> ranking = upTo(players).stream()
                    .sorted(Comparator.comparingDouble(player -> -totals[player]))
                    .toList();
            Round round =
                    new SeatPlanner(players, upTo(players), played, seed).swiss(ranking, played.size() + 1 == rounds);
            round.seats().forEach(player -> totals[player] += luck.nextGaussian());
            played.add(round);
        }
        return played;
    }

    private static void assertSound(List<Round> schedule, int players) {
        int[][] winds = new int[players][4];
        int[] byes = new int[players];
        for (Round round : schedule) {
            assertThat(Stream.concat(round.seats().stream(), round.byes().stream())
                            .sorted()
                            .toList())
                    .isEqualTo(upTo(players));
            assertThat(round.byes()).hasSize(players % 4);
            IntStream.range(0, round.seats().size())
                    .forEach(seat -> winds[round.seats().get(seat)][seat % 4]++);
            round.byes().forEach(player -> byes[player]++);
            assertThat(spread(byes)).isLessThanOrEqualTo(1);
        }
        assertThat(Stream.of(winds).map(SeatPlannerTest::spread)).allMatch(spread -> spread <= 1);
    }

    private static int spread(int[] counts) {
        IntSummaryStatistics all = IntStream.of(counts).summaryStatistics();
        return all.getMax() - all.getMin();
    }

    private static long pairsMeetingTwice(List<Round> schedule) {
        Map<List<Integer>, Integer> meetings = new HashMap<>();
        for (Round round : schedule) {
            for (List<Integer> table : round.tables()) {
                table.forEach(one -> table.stream()
                        .filter(other -> one < other)
                        .forEach(other -> meetings.merge(List.of(one, other), 1, Integer::sum)));
            }
        }
        return meetings.values().stream().filter(times -> times > 1).count();
    }

    private static SeatPlanner seating(int players) {
        return new SeatPlanner(players, upTo(players), List.of(), 1);
    }

    private static List<Integer> upTo(int players) {
        return IntStream.range(0, players).boxed().toList();
    }
}
