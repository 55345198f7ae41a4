package dev.arbitro.game.poker.rules;

import static dev.arbitro.game.poker.rules.Cards.cards;
import static dev.arbitro.game.poker.rules.Cards.ranks;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluatorTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the ace plays low                           | As 2d 3c 4h 5s       | STRAIGHT        | 5432A
            a six lifts the lowest straight             | As 2d 3c 4h 5s 6d    | STRAIGHT        | 65432
            a straight does not wrap                    | Qs Kd Ac 2h 3s       | HIGH_CARD       | AKQ32
            straight and flush are no straight flush    | 5h 6h 7h 8h 9s Kh 2c | FLUSH           | K8765
            a straight flush may skip the top card      | 5h 6h 7h 8h 9h Kh Ah | STRAIGHT_FLUSH  | 98765
            a pair does not hide a run                  | 5h 6s 7h 7d 8c 9h Kd | STRAIGHT        | 98765
            the third pair may give the kicker          | Kh Kd 8c 8s 5h 5d 2c | TWO_PAIR        | KK885
            a single card may outrank the third pair    | Kh Kd 8c 8s 5h 5d Jc | TWO_PAIR        | KK88J
            two sets of three are a full house          | 4h 4d 4c 9s 9h 9d Ac | FULL_HOUSE      | 99944
            the higher pair fills the house             | 4h 4d 4c 9s 9h Qd Qc | FULL_HOUSE      | 444QQ
            four of a kind takes a kicker from a pair   | 4h 4d 4c 4s 9h 9d 2c | FOUR_OF_A_KIND  | 44449
            a flush is the top five of seven            | 2h 4h 7h 9h Jh Qh Ah | FLUSH           | AQJ97
            ace high in one suit is royal               | Th Jh Qh Kh Ah 9h    | ROYAL_FLUSH     | AKQJT
            a suited low straight is not royal          | Ah 2h 3h 4h 5h       | STRAIGHT_FLUSH  | 5432A
            """)
    void findsTheBestFive(String trap, String cards, Category category, String best) {
        Hand hand = Evaluator.STANDARD.bestOf(cards(cards));

        assertThat(hand.category()).as(trap).isEqualTo(category);
        assertThat(ranks(hand.cards())).isEqualTo(best);
    }

    @ParameterizedTest
    @CsvSource({"SIX, As 6d 7h 8c 9s, 9876A", "SEVEN, As 7d 8h 9c Ts, T987A", "EIGHT, As 8d 9h Tc Js, JT98A"})
    void inACutDeckTheAceJoinsTheLowestRanks(Rank lowest, String cards, String best) {
        Hand hand = new Evaluator(new Deck(lowest), Ranking.CUT_DECK).judge(cards(cards));

        assertThat(hand.category()).isEqualTo(Category.STRAIGHT);
        assertThat(ranks(hand.cards())).isEqualTo(best);
        assertThat(Evaluator.STANDARD.judge(cards(cards)).category()).isEqualTo(Category.HIGH_CARD);
    }

    @ParameterizedTest
    @CsvSource({"2, 32", "4, 32", "5, 36", "6, 40", "7, 44", "8, 48", "9, 52", "10, 52"})
    void theItalianDeckGrowsWithTheTable(int players, int cards) {
        assertThat(Deck.cutFor(players).cards()).hasSize(cards);
    }

    @Test
    @Tag("exhaustive")
    void everyFiveCardHandOfTheFullDeck() {
        Map<Category, List<Integer>> strengths = everyHand(Evaluator.STANDARD);

        assertThat(strengths.values().stream().map(List::size))
                .containsExactly(1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4);
        assertThat(strengths.values().stream().map(all -> new HashSet<>(all).size()))
                .containsExactly(1_277, 2_860, 858, 858, 10, 1_277, 156, 156, 9, 1);
    }

    @Test
    void everyFiveCardHandOfTheShortDeck() {
        assertThat(everyHand(new Evaluator(new Deck(Rank.SIX), Ranking.CUT_DECK)).values().stream()
                        .map(List::size))
                .containsExactly(122_400, 193_536, 36_288, 16_128, 6_120, 480, 1_728, 288, 20, 4);
    }

    @Test
    void everyFiveCardHandOfTheItalianDeck() {
        assertThat(everyHand(new Evaluator(Deck.cutFor(4), Ranking.ITALIAN)).values().stream()
                        .map(List::size))
                .containsExactly(52_020, 107_520, 24_192, 10_752, 5_100, 204, 1_344, 224, 16, 4);
    }

    private static Map<Category, List<Integer>> everyHand(Evaluator evaluator) {
        Map<Category, List<Integer>> strengths = new EnumMap<>(Category.class);
        Cards.everyPick(evaluator.deck().cards(), Hand.SIZE, five -> {
            Hand hand = evaluator.judge(five);
            strengths
                    .computeIfAbsent(hand.category(), category -> new ArrayList<>())
                    .add(hand.strength());
        });
        return strengths;
    }
}
