package dev.arbitro.game.poker.odds;

import static dev.arbitro.testing.Player.ENGLISH;
import static dev.arbitro.testing.Player.ITALIAN;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.Lines;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.wording.Percent;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OddsCommandTest {
    @Test
    void countsEveryBoard() {
        JsonNode json = ENGLISH.json("/odds AsKs QhQd");

        assertThat(json.get("boards").asInt()).isEqualTo(1_712_304);
        assertThat(json.at("/players/p1/wins").asInt()).isEqualTo(787_966);
        assertThat(json.at("/players/p1/ties").asInt()).isEqualTo(6_732);
        assertThat(json.at("/players/p1/equity").asDouble()).isEqualTo((787_966 + 6_732 / 2.0) / 1_712_304);
    }

    @Test
    void keepsWinTieAndEquityApartAndListsTheOuts() {
        assertThat(ENGLISH.reads("/odds Anna:AhKh Bruno:9s9c board:9h5h2cJd dead:3h details"))
                .isEqualTo("""
                Bruno is the favourite: 86.0% equity
                Anna A♥ K♥ · equity 14.0% · wins 14.0%, ties 0%
                Bruno 9♠ 9♣ · equity 86.0% · wins 86.0%, ties 0%
                On 9♥ 5♥ 2♣ J♦, Bruno is ahead with three nines.
                Anna goes ahead with 6 outs: Q♥ 10♥ 8♥ 7♥ 6♥ 4♥.
                Exact, over 43 possible boards.
                Out of the deck: 3♥""");
    }

    @Test
    void tellsALongShotFromADeadHand() {
        assertThat(ENGLISH.reads("/odds AsAh 2c2d board:Ad9sKh"))
                .contains("2♣2♦ needs runner-runner: two running cards for four of a kind.");
        assertThat(ENGLISH.reads("/odds AsAh 2c7d board:AdAcKs")).contains("for certain", "2♣7♦ is drawing dead");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a:KsKd b:QhJh board:Kh7c2d  | b needs runner-runner: two running cards for a straight or a flush.
            a:AsAd b:Qc3d board:AhKs7c  | b needs runner-runner: two running cards for a straight.
            a:AsKd b:Ac2d board:AhAdKs  | No next card puts b ahead. Level with K♥ K♣.
            a:AsKd b:Ac2d board:Ah9c8s4d | b goes ahead with 3 outs
            a:AsQd b:Ac3d board:AhKsKc9d | No next card puts b ahead. Level with
            a:KsKdQhQc b:As2s7d8c board:KhKc3d omaha8 | b needs runner-runner just to split: two running cards for a low.
            """)
    void saysWhatATrailingPlayerNeeds(String table, String sentence) {
        assertThat(ENGLISH.reads("/odds " + table)).contains(sentence);
    }

    @Test
    void eachStreetHasTheEquityOfItsOwnBoard() {
        String hands = "/odds As2sKhQh JdJc9d8c dead:7h omaha8 ";
        JsonNode streets = ENGLISH.json(hands + "board:3s4dJhTs5c").at("/players/p2/streets");

        Map.of("preflop", "", "flop", "board:3s4dJh", "turn", "board:3s4dJhTs")
                .forEach((street, board) -> assertThat(streets.get(street))
                        .isEqualTo(ENGLISH.json(hands + board).at("/players/p2/equity")));
        assertThat(ENGLISH.json(hands + "board:3s4dJh").at("/players/p2").has("streets"))
                .isFalse();
    }

    @Test
    void neverRoundsAChanceToNoneOrAll() {
        assertThat(Percent.of(1, 100_000).plain(Language.EN)).isEqualTo("<0.1%");
        assertThat(Percent.of(99_999, 100_000).plain(Language.IT)).isEqualTo(">99,9%");
    }

    @Test
    void assumesHoldemWhereTheChatsGameHasNoBoard() {
        assertThat(ITALIAN.withSetting("game", "italian").reads("/odds 1pkp qcqq"))
                .contains("53,8%");
        assertThat(ENGLISH.withSetting("game", "shortdeck")
                        .json("/odds AsKs QhQd")
                        .get("boards")
                        .asInt())
                .isEqualTo(201_376);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AsKs QhQd board:2c7d        | card-count   | 0, 3, 4 or 5 cards, not 2
            AsKs QhQd game:stud         | bad-option   | which has no board
            AsKs Bruno:fold             | player-count | not folded
            """)
    void refusesAndExplains(String text, String error, String message) {
        assertThat(ENGLISH.error("/odds " + text)).isEqualTo(error);
        assertThat(ENGLISH.json("/odds " + text).get("message").asText()).contains(message);
    }

    @Test
    void deadCardsMustLeaveABoard() {
        List<Card> deck = Deck.FULL.cards();
        String hands = "/odds " + Lines.hands(deck, 2, 2) + " dead:";

        assertThat(ENGLISH.json(hands + Lines.cards(deck.subList(4, 47)))
                        .get("boards")
                        .asInt())
                .isEqualTo(1);
        assertThat(ENGLISH.error(hands + Lines.cards(deck.subList(4, 48)))).isEqualTo("card-count");
    }
}
