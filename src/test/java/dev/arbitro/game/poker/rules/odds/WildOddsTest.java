package dev.arbitro.game.poker.rules.odds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Cards;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.RandomTable;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.Wilds;
import dev.arbitro.game.poker.rules.showdown.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WildOddsTest {

    private static final String FIVE_CARD_COUNTS = """
            2s2c2d2h, 0, false, 799680 1225008 95040 355080 62232 14472 12672 31552 2068 484 672
            '',       1, false, 1302540 1268088 123552 137280 20532 7804 6552 3120 180 24 13
            '',       2, false, 1302540 1437936 123552 232968 34704 11388 9360 9360 540 84 78
            '',       1, true,  1418964 1215024 138600 63360 20532 7804 4368 828 180 24 1
            JhJs,     0, false, 1052130 1188652 102960 199758 28938 9476 8112 8328 480 54 72
            """;

    @ParameterizedTest
    @CsvSource(textBlock = FIVE_CARD_COUNTS)
    void countsTheHandsOfFiveCards(String wild, int jokers, boolean bug, String counts) {
        assertThat(new HandFrequencies(rules(wild, jokers, bug)).byTier(5)).containsExactly(numbers(counts));
    }

    @ParameterizedTest
    @Tag("exhaustive")
    @CsvSource(textBlock = FIVE_CARD_COUNTS)
    void judgingEveryHandGivesTheSameCounts(String wild, int jokers, boolean bug, String counts) {
        PokerRules rules = rules(wild, jokers, bug);
        long[] hands = new long[Category.values().length];
        Cards.everyPick(
                rules.unseen(List.of()),
                5,
                five -> hands[rules.hand(five, List.of()).category().number()]++);

        assertThat(hands).containsExactly(numbers(counts));
    }

    /** Brian Alspach's table. */
    @ParameterizedTest
    @CsvSource("24780420 64221960 35553816 7470676 11236028 6172088 4188528 307472 184832 26132 1128")
    void countsTheHandsOfSevenCardsWithTheBug(String counts) {
        assertThat(new HandFrequencies(rules("", 1, true)).byTier(7)).containsExactly(numbers(counts));
    }

    @ParameterizedTest
    @EnumSource(names = {"HOLDEM", "SHORTDECK", "OMAHA", "OMAHA8"})
    void oddsAgreeWithAShowdownOnEveryBoard(Variant game) {
        IntStream.range(0, game.minCards() == 2 ? 8 : 2).forEach(seed -> check(game, new Random(seed)));
    }

    @ParameterizedTest
    @Tag("exhaustive")
    @EnumSource(names = {"HOLDEM", "SHORTDECK", "OMAHA", "OMAHA8"})
    void andOnManyMoreDeals(Variant game) {
        IntStream.range(2, game.minCards() == 2 ? 1500 : 400).forEach(seed -> check(game, new Random(seed)));
    }

    /** Few cards are live, so that the reference can visit every board, and many of those are wild. */
    private static void check(Variant game, Random random) {
        PokerRules plain = game.forTableOf(2);
        int seats = 2 + random.nextInt(2);
        int held = seats * game.minCards();
        List<Card> deck = RandomTable.shuffled(plain.deck().cards(), random);
        int jokers = random.nextInt(3);
        Set<Card> wild = Set.copyOf(deck.subList(0, random.nextInt(jokers == 0 ? 1 : 0, 7)));
        PokerRules rules = plain.with(new Wilds(
                wild, jokers, jokers > 0 && random.nextBoolean(), random.nextBoolean(), random.nextBoolean()));
        List<Card> live = RandomTable.shuffled(
                Stream.concat(Card.JOKERS.stream().limit(jokers), deck.stream())
                        .limit(held + 9L)
                        .toList(),
                random);
        List<Player> players = new ArrayList<>();
        for (int seat = 0; seat < seats; seat++) {
            players.add(new Player(
                    Player.nameAt(seat),
                    live.subList(seat * game.minCards(), (seat + 1) * game.minCards()),
                    Money.ZERO));
        }
        List<Card> board = live.subList(held, held + List.of(0, 0, 3, 4).get(random.nextInt(4)));
        Deal deal = new Deal(rules, players, board, rules.unseen(live));

        assertThat(Odds.of(deal)).as("%s", deal).isEqualTo(OddsTest.boardByBoard(deal));
    }

    private static PokerRules rules(String wild, int jokers, boolean bug) {
        return Variant.DRAW.forTableOf(2).with(new Wilds(Set.copyOf(Cards.cards(wild)), jokers, bug, false, false));
    }

    private static long[] numbers(String text) {
        return Stream.of(text.split(" ")).mapToLong(Long::parseLong).toArray();
    }
}
