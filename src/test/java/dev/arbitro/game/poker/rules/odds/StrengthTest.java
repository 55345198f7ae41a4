package dev.arbitro.game.poker.rules.odds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Cards;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Evaluator;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.Suit;
import dev.arbitro.game.poker.rules.Wilds;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the fast evaluator to the reference on every input that it can meet. */
class StrengthTest {
    static Stream<Evaluator> evaluators() {
        return Stream.of(
                Evaluator.STANDARD,
                new Evaluator(new Deck(Rank.SIX), Ranking.CUT_DECK),
                new Evaluator(Deck.cutFor(4), Ranking.ITALIAN));
    }

    @ParameterizedTest
    @MethodSource("evaluators")
    void ordersEveryRankPatternAndEveryFlushAsTheReferenceDoes(Evaluator evaluator) {
        Strength strength = new Strength(evaluator);
        List<Card> hearts = evaluator.deck().cards().stream()
                .filter(card -> card.suit() == Suit.HEARTS)
                .toList();
        SortedMap<Integer, Set<Integer>> fastByReference = new TreeMap<>();
        BiConsumer<List<Card>, Integer> note = (cards, fast) -> fastByReference
                .computeIfAbsent(evaluator.bestOf(cards).strength(), reference -> new HashSet<>())
                .add(fast);

        for (int size = 5; size <= 7; size++) {
            everyPattern(
                    evaluator.deck().lowest(),
                    size,
                    List.of(),
                    cards -> note.accept(cards, strength.plain(bag(cards))));
            Cards.everyPick(hearts, size, cards -> note.accept(cards, strength.flush(bag(cards))));
        }

        assertThat(fastByReference.values()).allMatch(fast -> fast.size() == 1);
        assertThat(fastByReference.values().stream().flatMap(Set::stream).toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void ordersEveryLowAsTheReferenceDoes() {
        SortedMap<Integer, Integer> fastByReference = new TreeMap<>();

        everyPattern(
                Rank.TWO,
                Hand.SIZE,
                List.of(),
                cards -> HandOrder.EIGHT_OR_BETTER
                        .judge(cards, Evaluator.STANDARD)
                        .ifPresentOrElse(
                                low -> fastByReference.put(low.strength(), Strength.low(bag(cards))),
                                () -> assertThat(Strength.low(bag(cards))).isEqualTo(Strength.NONE)));

        assertThat(List.copyOf(fastByReference.values()))
                .hasSize(56)
                .isSorted()
                .doesNotHaveDuplicates()
                .doesNotContain(Strength.NONE);
    }

    /** Suits are dealt in rotation, so no card repeats and no flush forms. */
    private static void everyPattern(Rank from, int size, List<Card> cards, Consumer<List<Card>> action) {
        if (cards.size() == size) {
            action.accept(cards);
            return;
        }
        for (Rank rank : EnumSet.range(from, Rank.ACE)) {
            Card next = new Card(rank, Suit.ALL.get(cards.size() % Suit.ALL.size()));
            if (!cards.contains(next)) {
                everyPattern(
                        rank,
                        size,
                        Stream.concat(cards.stream(), Stream.of(next)).toList(),
                        action);
            }
        }
    }

    private static long bag(List<Card> cards) {
        return RankBag.of(cards, Wilds.NONE);
    }
}
