package dev.arbitro.game.poker.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WildFiveTest {

    @ParameterizedTest
    @CsvSource({"1, 200", "2, 15"})
    void agreesWithTryingEverySubstitution(int wilds, int hands) {
        Random random = new Random(wilds);
        for (int hand = 0; hand < hands; hand++) {
            checkOne(wilds, random);
        }
    }

    @ParameterizedTest
    @Tag("exhaustive")
    @CsvSource({"1, 20000", "2, 2000", "3, 100", "4, 2"})
    void agreesOnManyMoreHandsAndWithMoreWilds(int wilds, int hands) {
        agreesWithTryingEverySubstitution(wilds, hands);
    }

    /** Half of the hands come from one suit or from neighbouring ranks, so that flushes and straights are common. */
    private static void checkOne(int count, Random random) {
        Variant game = List.of(
                        Variant.DRAW, Variant.DRAW, Variant.SHORTDECK, Variant.STUD8, Variant.RAZZ, Variant.LOWBALL)
                .get(random.nextInt(6));
        HandOrder order = game.shares().get(game.shares().size() - 1);
        PokerRules plain = game.forTableOf(2);
        List<Card> deck = RandomTable.shuffled(plain.deck().cards(), random);
        PokerRules rules = plain.with(
                new Wilds(Set.copyOf(deck.subList(0, 3)), 2, random.nextBoolean(), random.nextBoolean(), false));
        List<Card> wilds =
                Stream.concat(Card.JOKERS.stream(), deck.stream().limit(3)).toList();
        boolean isSuited = random.nextInt(3) == 0;
        int lowest = plain.deck().lowest().value() + random.nextInt(5);
        int spread = random.nextBoolean() ? 6 : 13;
        List<Card> five = new ArrayList<>(RandomTable.shuffled(wilds, random).subList(0, count));
        Stream.concat(
                        deck.stream()
                                .skip(3)
                                .filter(card -> !isSuited || card.suit() == Suit.HEARTS)
                                .filter(card -> card.rank() == Rank.ACE
                                        || Math.abs(card.rank().value() - lowest) < spread),
                        deck.stream().skip(3))
                .distinct()
                .limit(Hand.SIZE - count)
                .forEach(five::add);

        assertThat(rules.best(order, five, List.of()).map(Hand::strength))
                .as("%s in %s", five, rules)
                .isEqualTo(new PlainWilds(rules, order).best(five).map(Hand::strength));
    }
}
