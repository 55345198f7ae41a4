package dev.arbitro.game.poker.hand;

import static dev.arbitro.testing.Player.ENGLISH;
import static dev.arbitro.testing.Player.ITALIAN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PokerCommandTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "kc 0q 1p 7f 2c",
                "Kh Td As 7c 2h",
                "K♥ 10♦ A♠ 7♣ 2♥",
                "KH,10D,1S,7C,2H",
                "kc0q1p7f2c",
                "K♡ t♢ a♤ 7♧ 2❤️",
                "[Kh, 0d, A♠, 7c, 2h]",
                "kh-td-as-7c-2h"
            })
    void everyNotationReadsAlikeInBothLanguages(String cards) {
        String expected = """
                {"ok":true,"category":"high-card","rank":0,"best":["As","Kh","Td","7c","2h"]}""";

        assertThat(ENGLISH.json("/poker " + cards)).hasToString(expected);
        assertThat(ITALIAN.json("/poker " + cards)).hasToString(expected);
    }

    @Test
    void theLanguageDecidesALoneCAndTheReplySaysSo() {
        assertThat(ENGLISH.reads("/poker 2c 4c 6c 8c K♥")).contains("High card", "as clubs");
        assertThat(ITALIAN.reads("/poker 2c 4c 6c 8c K♥")).contains("Colore al re", "come cuori");
        assertThat(ITALIAN.reads("/poker 2c 4c 6c 8c Kh")).contains("8♣").doesNotContain("Ho letto");
    }

    @Test
    void namesTheHandTheCardsThatCountAndItsRarity() {
        assertThat(ENGLISH.reads("/poker 9h Ks 9d 2c Kd 9s 4h")).isEqualTo("""
                Full house, nines over kings: 9♥ 9♦ 9♠ K♦ K♠
                Only the best five count, so 2♣ 4♥ do not play.
                How rare: with 7 cards from a deck of 52, about 1 hand in 39 makes a full house (2.60%).""");
        assertThat(ITALIAN.reads("/poker 1c 1q 1p 1f 2c"))
                .startsWith("Poker d'assi")
                .contains("1 volta su 4165");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "omaha Ah Kc Qd 2s board 3h 7h 9h Jh 4c",
                "AhKcQd2s flop:3h7h9h turn:Jh river:4c game:omaha",
                "plo board 3h 7h 9h Jh 4c, I have Ah Kc Qd 2s",
                "omaha board:3h7h9hJh4c AhKcQd2s"
            })
    void judgesALoneOmahaHand(String text) {
        assertThat(ENGLISH.json("/poker " + text).get("best")).hasToString("[\"Ah\",\"Kc\",\"Jh\",\"9h\",\"7h\"]");
        assertThat(ENGLISH.reads("/poker " + text)).contains("two of your cards, A♥ K♣", "(flush), which takes 1");
    }

    @Test
    void anOmahaHandNeedsALabelledBoardOfTheRightSize() {
        assertThat(ENGLISH.fix("/poker omaha Ah Kc Qd 2s 3h 7h 9h Jh 4c"))
                .isEqualTo("/poker omaha Ah Kc Qd 2s board:3h 7h 9h Jh 4c");
        assertThat(ENGLISH.error("/poker omaha board 3h 7h 9h Jh Ah Kc Qd 2s")).isEqualTo("ambiguous");
        assertThat(ENGLISH.error("/poker omaha Ah Kc Qd board 3h 7h 9h")).isEqualTo("card-count");
        assertThat(ENGLISH.error("/poker omaha Ah Kc Qd 3h board 3h 7h 9h")).isEqualTo("duplicate-card");
        assertThat(ENGLISH.withSetting("game", "omaha8").reads("/poker AhKcQd2s board 3h7h4c"))
                .contains("7-4-3-2-A");
    }

    @ParameterizedTest
    @CsvSource({
        "tre otto e due re, 888KK",
        "tre otto due sette, 88877",
        "quattro nove e un asso, 9999A",
        "due otto e tre re, KKK88",
        "due tre quattro cinque sei, 65432"
    })
    void anItalianNumberCountsOnlyWhereThatAloneMakesAWholeHand(String words, String ranks) {
        assertThat(ITALIAN.error("/poker " + words)).isEmpty();
        assertThat(ITALIAN.json("/poker " + words)).isEqualTo(ITALIAN.json("/poker " + ranks));
    }

    @Test
    void explainsTheAce() {
        assertThat(ENGLISH.reads("/poker Ah 2d 3s 4s 5h")).contains("five high", "plays low");
        assertThat(ENGLISH.reads("/poker Qh Kd As 2s 3h")).contains("cannot wrap");
        assertThat(ENGLISH.reads("/poker Qh Kd As 2s 4h")).doesNotContain("wrap");
    }

    @Test
    void judgesByTheDeckTypedOrElseByTheChatsGame() {
        assertThat(ENGLISH.reads("/poker Ah 8d 9s Ts Jh game:italian lowest:8")).startsWith("Straight, jack high");
        assertThat(ENGLISH.reads("/poker Ah 7h 8h 9h Th game:italian"))
                .contains("Scala reale minima", "32 cards", "1 hand in 10069 makes a scala reale");
        assertThat(ENGLISH.withSetting("game", "shortdeck").reads("/poker Ah 6d 7s 8s 9h"))
                .startsWith("Straight")
                .contains("This chat plays short deck");
    }

    @Test
    void rankIsTheCategorysNumberEvenInACutDeck() {
        assertThat(ENGLISH.json("/poker Ah Kh 9h 7h 6h game:shortdeck")
                        .get("rank")
                        .asInt())
                .isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ah Kh 12h Qd 2s              | bad-card       | 12h is not a card
            AhKh2xQd2s                   | bad-card       | 2x is not a card
            Ah Kh 5h Qd 9s game:shortdeck | bad-card      | 5♥ is not in this deck
            Ah Kh Qd ah 2x               | duplicate-card | A♥ appears twice
            Ah 2x Qd ah 2s               | bad-card       | 2x
            Kc K♣ 2♠ 3♠ 4♠               | duplicate-card | Here c is clubs
            Ah Kh 2p 3s 4s               | mixed-notation | 2p has an Italian suit, but Ah
            Ah Kh                        | card-count     | not 2
            AhKhQhJhTh9h8h7h             | card-count     | not 8
            AK | card-count | AK looks like a starting hand
            Ah Kh Qd 2s 3s game:omaha    | bad-option     | write board before
            Ah Kh Qd 9s 8s game:draw lowest:7 | bad-option | only in poker all
            anna:AhKh                    | bad-option     | anna
            ''                           | card-count     | not 0
            """)
    void refusesTheFirstFault(String text, String error, String message) {
        assertThat(ENGLISH.error("/poker " + text)).isEqualTo(error);
        assertThat(ENGLISH.json("/poker " + text).get("message").asText()).contains(message);
    }

    @Test
    void amongItalianCardsAQueenOfQuadriIsNoStartingHand() {
        assertThat(ITALIAN.reads("/poker qq kq 1p")).doesNotContain("mano di partenza");
    }

    @Test
    void drawsCardsWithoutJudgingThem() {
        assertThat(ENGLISH.json("/hand AhAh Kd").get("cards")).hasToString("[\"Ah\",\"Ah\",\"Kd\"]");
        assertThat(ENGLISH.error("/hand " + "Ah".repeat(41))).isEqualTo("card-count");
        assertThat(IntStream.rangeClosed(1, 40))
                .allMatch(cards -> ENGLISH.sees("/hand " + "Kd".repeat(cards)).getWidth() == 720);
    }

    @Test
    void suggestsWhatCanComeNext() {
        assertThat(ENGLISH.suggestions("poker", "Ah Kd")).startsWith("Ah Kd ⟨2 of 5 cards: A♥ K♦⟩", "Ah Kd Ad");
        assertThat(ENGLISH.suggestions("poker", "AhKdK")).endsWith("AhKdKh", "AhKdKc", "AhKdKs");
        assertThat(ENGLISH.suggestions("poker", "kp 1")).endsWith("kp 1c", "kp 1q", "kp 1f", "kp 1p");
        assertThat(ENGLISH.suggestions("poker", "Ah Ah").get(0)).contains("appears twice");
    }
}
