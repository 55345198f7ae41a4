package dev.arbitro.game.poker.rules.odds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Cards;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.testing.Effort;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RangeOddsTest {
    @ParameterizedTest
    @CsvSource({
        "0, 1 1, 10",
        "0, 4 4, 4",
        "0, 1 30, 3",
        "0, 12 12, 2",
        "3, 1 60, 10",
        "3, 60 1, 10",
        "3, 30 30, 12",
        "4, 30 30, 12",
        "4, 1 1326, 2",
        "5, 40 40, 8",
        "0, 1 2 4, 6",
        "0, 1 1 2 2, 4",
        "3, 4 4 4, 6",
        "4, 1 8 30, 4",
        "5, 4 4 4 4, 4"
    })
    void countingEqualsTheSumOverSingleDeals(int boardCards, String sizes, int questions) {
        RandomRanges random = new RandomRanges(31L * boardCards + sizes.hashCode());
        for (int question = 0; question < Effort.of(1, questions); question++) {
            RangeDeal deal = random.deal(
                    boardCards,
                    Stream.of(sizes.split(" ")).mapToInt(Integer::parseInt).toArray());

            assertThat(RangeOdds.of(deal))
                    .as("%s", deal)
                    .isEqualTo(
                            new RangeOdds(RandomRanges.sumOfSingleDeals(deal).orElseThrow(), OptionalDouble.empty()));
        }
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @CsvSource({"0, 1 1326, 2", "0, 40 40, 4", "3, 120 120, 6", "3, 30 30, 100", "4, 30 30, 100"})
    void soItDoesForWiderRangesAndMoreQuestions(int boardCards, String sizes, int questions) {
        countingEqualsTheSumOverSingleDeals(boardCards, sizes, questions);
    }

    @Test
    void aDealIsPossibleJustIfThereIsOne() {
        Random random = new Random(5);
        List<List<Card>> hands =
                Range.anyHand().dealtFrom(Deck.FULL.cards().subList(0, 11)).hands();
        Set<Boolean> seen = new HashSet<>();
        for (int question = 0; question < 200; question++) {
            List<Range> ranges = Stream.generate(() -> Range.union(
                            random.ints(3, 0, hands.size()).mapToObj(hands::get).map(Range::of)))
                    .limit(5)
                    .toList();
            RangeDeal deal = new RangeDeal(Variant.HOLDEM.forTableOf(5), ranges, Cards.cards("2s3s4d7h8c"), List.of());

            assertThat(deal.isPossible())
                    .isEqualTo(RandomRanges.sumOfSingleDeals(deal).isPresent());
            seen.add(deal.isPossible());
        }
        assertThat(seen).hasSize(2);
    }

    @Test
    void samplesFallWithinTheirMarginAbout19TimesIn20() {
        assertThat(shareWithinMargin(Effort.of(8, 20), 2)).isGreaterThanOrEqualTo(0.85);
    }

    @Tag("exhaustive")
    @Test
    void andNeitherMuchMoreNorLessOften() {
        assertThat(shareWithinMargin(100, 6)).isBetween(0.93, 0.98);
    }

    /** Of the equity that is furthest from certain, which is the one that the margin is for. */
    private static double shareWithinMargin(int questions, int samplesOfEach) {
        RandomRanges random = new RandomRanges(95);
        int within = 0;
        for (int question = 0; question < questions; question++) {
            RangeDeal deal = question % 2 == 0 ? random.deal(3, 12, 20, 40) : random.deal(4, 8, 8, 12, 20);
            Odds exact = RangeOdds.of(deal).odds();
            int seat = exact.chances()
                    .indexOf(Collections.min(
                            exact.chances(),
                            Comparator.comparingDouble(chance -> Math.abs(exact.equity(chance) - 0.5))));
            for (int seed = 0; seed < samplesOfEach; seed++) {
                RangeOdds sampled =
                        RangeOdds.estimated(new DealSampler(deal, (long) question * samplesOfEach + seed).sample());
                double error = sampled.odds().equity(sampled.odds().chances().get(seat))
                        - exact.equity(exact.chances().get(seat));

                assertThat(sampled.margin().orElseThrow()).isLessThanOrEqualTo(0.002);
                within += Math.abs(error) <= sampled.margin().orElseThrow() ? 1 : 0;
            }
        }
        return (double) within / (questions * samplesOfEach);
    }
}
