package dev.arbitro.game.poker.book;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.book.TopicRuling;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.reading.query.CardSettings;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Evaluator;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.testing.Player;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The book says what the referee rules. */
class PokerBookTest {

    private final Player player = Player.ENGLISH;

    private JsonNode exampleOf(String topic) {
        return player.json(((TopicRuling) player.outcome("/rules " + topic))
                .page()
                .example()
                .orElseThrow());
    }

    @ParameterizedTest
    @EnumSource(names = "FIVE_OF_A_KIND", mode = EnumSource.Mode.EXCLUDE)
    void aCategorysExampleIsOneInEveryDeck(Category category) {
        assertThat(exampleOf(Ids.of(category)).path("category").asText()).isEqualTo(Ids.of(category));
        for (Deck deck : CardSettings.CUT_DECKS) {
            List<Card> cards = Example.ofCategory(category);

            assertThat(cards).allMatch(deck::has);
            assertThat(new Evaluator(deck, Ranking.ITALIAN).judge(cards).category())
                    .isEqualTo(category);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "holdem, Anna",
        "omaha, Bruno",
        "omaha8, Bruno",
        "shortdeck, Anna",
        "draw, Anna",
        "stud, Anna",
        "italian, Anna",
        "kicker, Anna",
        "split-pot, Anna Bruno",
        "counterfeit, Bruno"
    })
    void anExampleIsWonAsItsEntrySays(String topic, String winners) {
        assertThat(exampleOf(topic).path("winners")).map(JsonNode::asText).containsExactly(winners.split(" ", -1));
    }

    @Test
    void theFiguresOfTheTermsAreTheReferees() {
        assertThat(exampleOf("side-pot").path("payouts").toString())
                .isEqualTo("{\"Anna\":150,\"Bruno\":300,\"Carla\":0}");
        assertThat(player.reads("/rules outs"))
                .contains(
                        "Anna has " + exampleOf("outs").at("/players/Anna/wins").asInt() + ".");
        assertThat(exampleOf("equity").at("/players/Anna/equity").asDouble()).isGreaterThan(0.5);
        assertThat(exampleOf("omaha8").path("lowWinners").toString()).isEqualTo("[\"Anna\"]");
    }

    @ParameterizedTest
    @EnumSource(
            names = {"RAZZ", "LOWBALL", "BADUGI"},
            mode = EnumSource.Mode.EXCLUDE)
    void ofAnyTwoCategoriesTheHigherIsTheOneThatWins(Variant variant) {
        Evaluator evaluator = variant.forTableOf(4).evaluator();
        for (Category first : Category.NATURAL) {
            for (Category second : EnumSet.complementOf(EnumSet.of(first, Category.FIVE_OF_A_KIND))) {
                boolean firstWins = variant.ranking()
                        .beats(evaluator.judge(Example.ofCategory(first)), evaluator.judge(Example.ofCategory(second)));
                for (String command : List.of("/rules", "/poker")) {
                    String line =
                            "%s %s vs %s in %s".formatted(command, Ids.of(first), Ids.of(second), Ids.of(variant));

                    assertThat(player.json(line).path("higher").asText())
                            .as(line)
                            .isEqualTo(Ids.of(firstWins ? first : second));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /poker does a flush beat a straight?             | flush
            /rules does five of a kind beat a royal flush    | five-of-a-kind
            /poker trips or two pair                         | three-of-a-kind
            /poker is 3 of a kind better than 2 pair         | three-of-a-kind
            /poker chi vince tra colore e scala              | flush
            /poker poker o full                              | four-of-a-kind
            /rules in poker, does a flush beat a straight    | flush
            /rules straight, flush or full house             | full-house
            /rules full house or flush short deck            | flush
            /regole il poker batte il colore?                | four-of-a-kind
            /regole il colore batte il full?                 | full-house
            /regole il colore batte il full? gioco:italiana  | flush
            /regole colore o full nel poker all'italiana     | flush
            does a flush beat a straight?                    | flush
            """)
    void twoCategoriesInAQuestionAreCompared(String line, String higher) {
        assertThat(player.json(line).path("higher").asText()).isEqualTo(higher);
    }

    @Test
    void aComparisonGivesTheRarityAndTheGamesThatDiffer() {
        assertThat(player.reads("/rules flush vs full house"))
                .contains("1 in 694", "1 in 509", "short deck, poker all'italiana and telesina, where a flush wins");
        assertThat(player.reads("/rules flush vs straight")).contains("the same in every game");
    }

    @Test
    void theChatsGameHoldsUnlessAnotherIsNamed() {
        Player italianTable = player.withSetting("game", "italian");

        assertThat(italianTable.reads("/rules rankings")).contains("flush > full house", "32");
        assertThat(italianTable.reads("/rules royal flush vs straight flush")).contains("1 in 50344", "1 in 10069");
        assertThat(italianTable.reads("/rules rankings holdem")).contains("full house > flush");
        assertThat(italianTable
                        .json("/poker flush vs full house")
                        .path("higher")
                        .asText())
                .isEqualTo("flush");
        assertThat(player.error("/rules flush vs straight game:chess")).isEqualTo("bad-option");
    }
}
