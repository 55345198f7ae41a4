package dev.arbitro.game.poker.rules.odds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Evaluator;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.Suit;
import dev.arbitro.game.poker.rules.Variant;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RarityTest {
    private static final Evaluator SHORT_DECK = new Evaluator(new Deck(Rank.SIX), Ranking.CUT_DECK);
    private static final List<Long> SEVEN_OF_52 = List.of(
            23_294_460L,
            58_627_800L,
            31_433_400L,
            6_461_620L,
            6_180_020L,
            4_047_644L,
            3_473_184L,
            224_848L,
            37_260L,
            4_324L);
    private static final List<Long> SEVEN_OF_36 = List.of(
            233_100L, 2_316_600L, 3_157_056L, 607_200L, 1_169_940L, 175_560L, 633_024L, 44_640L, 8_700L, 1_860L);

    @Test
    void knowsFiveAndSixCardHands() {
        assertThat(Rarity.of(Category.FULL_HOUSE, Variant.HOLDEM.forTableOf(2), 5))
                .isEqualTo(new Rarity(3_744, 2_598_960));
        assertThat(Rarity.of(Category.FLUSH, Variant.SHORTDECK.forTableOf(2), 5))
                .isEqualTo(new Rarity(480, 376_992));
        assertThat(Rarity.of(Category.ROYAL_FLUSH, Variant.HOLDEM.forTableOf(2), 6))
                .isEqualTo(new Rarity(4 * 47, 20_358_520));
    }

    @Test
    void knowsSevenCardHands() {
        assertThat(Category.NATURAL.stream()
                        .map(category -> Rarity.of(category, Variant.HOLDEM.forTableOf(2), 7)
                                .hands()))
                .isEqualTo(SEVEN_OF_52);
        assertThat(Category.NATURAL.stream()
                        .map(category -> Rarity.of(category, Variant.SHORTDECK.forTableOf(2), 7)
                                .hands()))
                .isEqualTo(SEVEN_OF_36);
    }

    @Test
    @Tag("exhaustive")
    void dealingEverySevenCardHandGivesTheSameCounts() {
        Dealer full = new Dealer(Evaluator.STANDARD);

        assertThat(full.byCategory(LongSummaryStatistics::getSum)).isEqualTo(SEVEN_OF_52);
        assertThat(full.byCategory(LongSummaryStatistics::getCount))
                .containsExactly(407L, 1_470L, 763L, 575L, 10L, 1_277L, 156L, 156L, 9L, 1L);
        assertThat(new Dealer(SHORT_DECK).byCategory(LongSummaryStatistics::getSum))
                .isEqualTo(SEVEN_OF_36);
    }

    /** Deals all seven-card hands one by one. */
    private static final class Dealer {
        private final Ranking ranking;
        private final Strength strength;
        private final List<Card> deck;
        private final long[] bagBySuit = new long[Suit.ALL.size()];
        private final Map<Integer, long[]> handsByStrength = new HashMap<>();

        Dealer(Evaluator evaluator) {
            ranking = evaluator.ranking();
            strength = new Strength(evaluator);
            deck = evaluator.deck().cards();
            deal(0, 7, RankBag.EMPTY);
        }

        /** A figure for each category, from the sizes of its classes of equal hands. */
        List<Long> byCategory(Function<LongSummaryStatistics, Long> figure) {
            return Category.NATURAL.stream()
                    .map(category -> handsByStrength.entrySet().stream()
                            .filter(entry -> Strength.tier(entry.getKey()) == ranking.tier(category))
                            .mapToLong(entry -> entry.getValue()[0])
                            .summaryStatistics())
                    .map(figure)
                    .toList();
        }

        private void deal(int from, int missing, long bag) {
            if (missing == 0) {
                int best = strength.plain(bag);
                for (long suited : bagBySuit) {
                    best = Math.max(best, strength.flush(suited));
                }
                handsByStrength.computeIfAbsent(best, key -> new long[1])[0]++;
                return;
            }
            for (int card = from; card < deck.size(); card++) {
                int rank = RankBag.index(deck.get(card).rank());
                int suit = Suit.ALL.indexOf(deck.get(card).suit());
                long before = bagBySuit[suit];
                bagBySuit[suit] = RankBag.with(before, rank);
                deal(card + 1, missing - 1, RankBag.with(bag, rank));
                bagBySuit[suit] = before;
            }
        }
    }
}
