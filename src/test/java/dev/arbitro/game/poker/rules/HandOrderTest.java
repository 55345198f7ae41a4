package dev.arbitro.game.poker.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Effort;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Checks the low orders against keys that are written straight from the rules: the smaller key wins. */
class HandOrderTest {
    private static final String ACE_LOW = "A23456789TJQK";
    private static final String ACE_HIGH = "23456789TJQKA";

    /** The sizes of the groups of equal rank, from the best kind of low to the worst. */
    private static final List<String> KINDS =
            List.of("11111", "2111", "221", "311", "straight", "flush", "32", "41", "straight flush");

    @ParameterizedTest
    @EnumSource(names = {"RAZZ", "LOWBALL", "BADUGI", "STUD8"})
    void ordersRandomHandsAsThePlainRulesDo(Variant game) {
        Random random = new Random(7);
        PokerRules rules = game.forTableOf(2);
        HandOrder order = game.shares().get(game.shares().size() - 1);
        SortedMap<String, Integer> strengths = new TreeMap<>(Comparator.reverseOrder());
        for (int deal = 0; deal < Effort.of(1000, 4000); deal++) {
            // A few ranks make many pairs and straights, and two suits many flushes.
            List<Card> deck = Deck.FULL.cards().stream()
                    .filter(List.<Predicate<Card>>of(
                                    card -> true,
                                    card -> card.rank().lowValue() < 8,
                                    card -> card.suit().ordinal() < 2
                                            && card.rank().lowValue() < 8)
                            .get(deal % 3))
                    .toList();
            List<Card> held = RandomTable.shuffled(deck, random).subList(0, game.maxCards());
            Optional<String> key = bestKey(order, held);
            Optional<Integer> strength = rules.best(order, held, List.of()).map(Hand::strength);

            assertThat(strength.isPresent()).as("%s", held).isEqualTo(key.isPresent());
            key.ifPresent(best -> assertThat(strengths.computeIfAbsent(best, unused -> strength.orElseThrow()))
                    .as("%s", held)
                    .isEqualTo(strength.orElseThrow()));
        }
        assertThat(List.copyOf(strengths.values()))
                .hasSizeGreaterThan(40)
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    @Tag("exhaustive")
    void badugiHasItsKnownCounts() {
        Map<Integer, Integer> bySize = new TreeMap<>();
        Set<Integer> classes = new HashSet<>();
        Cards.everyPick(Deck.FULL.cards(), Badugi.SIZE, four -> {
            Hand hand = Badugi.of(four);
            bySize.merge(hand.cards().size(), 1, Integer::sum);
            classes.add(hand.strength());
        });

        assertThat(bySize.get(4)).isEqualTo(13 * 12 * 11 * 10);
        assertThat(bySize.get(1)).as("one suit or one rank").isEqualTo(4 * 715 + 13);
        assertThat(classes).hasSize(715 + 286 + 78 + 13);
    }

    @ParameterizedTest
    @CsvSource({
        "DEUCE_TO_SEVEN, 7h5d4s3c2h, 1",
        "DEUCE_TO_SEVEN, 7h6d5s4c2h, 4",
        "DEUCE_TO_SEVEN, 8h5d4s3c2h, 5",
        "ACE_TO_FIVE, 5h4h3h2hAh, 1",
        "ACE_TO_FIVE, 8h7d6s5c4h, 56",
        "ACE_TO_FIVE, KhQdJsTc9h, 1287",
        "BADUGI, 5h3d2sAc, 2",
        "BADUGI, KhQdJsTc, 715"
    })
    void numbersALowFromTheBest(HandOrder order, String cards, int number) {
        assertThat(order.numberOf(
                        order.judge(Cards.cards(cards), Evaluator.STANDARD).orElseThrow()))
                .hasValue(number);
    }

    private static Optional<String> bestKey(HandOrder order, List<Card> held) {
        List<String> keys = new ArrayList<>();
        for (int size = order == HandOrder.BADUGI ? 1 : Hand.SIZE; size <= order.cards(); size++) {
            Cards.everyPick(held, size, cards -> key(order, cards).ifPresent(keys::add));
        }
        return keys.stream().min(Comparator.naturalOrder());
    }

    private static Optional<String> key(HandOrder order, List<Card> cards) {
        String scale = order == HandOrder.DEUCE_TO_SEVEN ? ACE_HIGH : ACE_LOW;
        List<Integer> values =
                cards.stream().map(card -> scale.indexOf(card.rank().letter())).toList();
        List<Integer> ranks = values.stream()
                .distinct()
                .sorted(Comparator.<Integer>comparingInt(value -> Collections.frequency(values, value))
                        .thenComparing(value -> value)
                        .reversed())
                .toList();
        String groups = ranks.stream()
                .map(value -> "" + Collections.frequency(values, value))
                .collect(Collectors.joining());
        String heights = ranks.stream().map(Integer::toHexString).collect(Collectors.joining());
        long suits = cards.stream().map(Card::suit).distinct().count();
        boolean isRun = ranks.size() == 5 && ranks.get(0) - ranks.get(4) == 4;
        String flaws = ((isRun ? "straight " : "") + (suits == 1 ? "flush" : "")).strip();
        return switch (order) {
            case ACE_TO_FIVE -> Optional.of(KINDS.indexOf(groups) + heights);
            case DEUCE_TO_SEVEN -> Optional.of(KINDS.indexOf(flaws.isEmpty() ? groups : flaws) + heights);
            case EIGHT_OR_BETTER ->
                Optional.of(heights).filter(unused -> ranks.size() == 5 && ranks.get(0) <= scale.indexOf('8'));
            case BADUGI ->
                Optional.of((4 - cards.size()) + heights)
                        .filter(unused -> ranks.size() == cards.size() && suits == cards.size());
            case HIGH -> throw new IllegalArgumentException("not a low");
        };
    }
}
