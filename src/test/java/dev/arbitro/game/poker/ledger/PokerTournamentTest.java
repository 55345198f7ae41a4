package dev.arbitro.game.poker.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Club;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PokerTournamentTest {

    private static final String START = "start poker Anna Bruno Carla Dario buyin:20";

    private final Club club = new Club();

    @Test
    void itOpensWithAPoolAndBlinds() {
        assertThat(enter(START).toString())
                .contains("\"level\":1,\"blinds\":[25,50],\"left\":4,\"pool\":80,\"prizes\":[48,32]");
    }

    @Test
    void itEndsInTheDebtsAndStandingsOfANight() {
        JsonNode end = enter(START + "; rebuy Dario; addon Dario 10; out Dario; Carla is out; fuori Bruno");

        assertThat(end.get("over").asBoolean()).isTrue();
        assertThat(end.get("places")).hasToString("{\"Anna\":1,\"Bruno\":2,\"Carla\":3,\"Dario\":4}");
        assertThat(end.get("net")).hasToString("{\"Anna\":46,\"Bruno\":24,\"Carla\":-20,\"Dario\":-50}");
        assertThat(club.enter("/ledger debts").get("transfers"))
                .containsExactlyInAnyOrderElementsOf(end.get("transfers"));
        assertThat(club.enter("/standings poker").at("/poker/Anna")).hasToString("{\"nights\":1,\"net\":46}");
    }

    @Test
    void thoseInOneLineShareTheirPlacesPrizes() {
        JsonNode end = enter(START + "; out Dario; out Bruno and Carla");

        assertThat(end.at("/places/Bruno").asDouble()).isEqualTo(2.5);
        assertThat(end.get("net")).hasToString("{\"Anna\":28,\"Bruno\":-4,\"Carla\":-4,\"Dario\":-20}");
    }

    @Test
    void aRebuyBringsBackOneWhoWasOut() {
        JsonNode back = enter(START + "; out Dario; out Carla; rebuy Dario");

        assertThat(back.get("left").asInt()).isEqualTo(3);
        assertThat(back.get("places")).hasToString("{\"Carla\":4}");
    }

    @Test
    void aChopSharesOnlyThePrizesThatAreLeft() {
        JsonNode end = enter(START + " payouts:50/30/20; out Dario; out Carla; chop Anna 7500 Bruno 2500");

        assertThat(end.get("net")).hasToString("{\"Anna\":16,\"Bruno\":8,\"Carla\":-4,\"Dario\":-20}");
    }

    @Test
    void itsNightFollowsAMendAndAnUndo() {
        enter(START + "; out Dario; out Carla; out Bruno; edit 4 out Anna");
        assertThat(club.enter("/standings poker").at("/poker/Bruno")).hasToString("{\"nights\":1,\"net\":28}");

        enter("undo");
        assertThat(club.enter("/standings poker").at("/poker/Bruno")).hasToString("{\"nights\":1,\"net\":12}");

        enter("undo");
        assertThat(club.enter("/standings poker").get("poker")).isEmpty();
        assertThat(club.enter("/ledger debts").get("transfers")).isEmpty();
        assertThat(club.enter("/ledger undo").get("error").asText()).isEqualTo("contradiction");
    }

    @Test
    void moneyThatHasMovedStandsThroughAMend() {
        enter("start poker Anna Bruno buyin:20 payouts:100; out Bruno");
        club.after("/ledger", "paid Bruno Anna");

        enter("edit 2 out Anna");

        assertThat(club.enter("/ledger debts").get("transfers"))
                .hasToString("[{\"from\":\"Anna\",\"to\":\"Bruno\",\"amount\":40}]");
    }

    @Test
    void itLeavesACashGameBesideItAlone() {
        club.after("/ledger", "buyin Ugo Eva 10");

        enter(START + "; out Bruno Carla Dario");

        assertThat(club.enter("/ledger").get("onTable").asInt()).isEqualTo(20);
    }

    @Test
    void aKnockoutSaysWhoMoves() {
        JsonNode tables = enter(
                        "start poker buyin:5 Anna Bruno Carla Dario Elena Fabio Gino Ilaria Luca Marta Nino Olga")
                .get("tables");
        enter("out " + tables.get(0).get(0).asText());

        assertThat(club.reads("/tournament out " + tables.get(0).get(1).asText()))
                .contains(tables.get(1).get(5).asText() + " moves to table 1, seat 1.");
    }

    @Test
    void oneWhoWithdrawsBeforePlayOwesNothing() {
        assertThat(enter(START + "; drop Dario; add Elena Fabio").get("pool").asInt())
                .isEqualTo(100);

        enter("clock start");

        assertThat(club.enter("/tournament drop Anna").get("fix").asText()).isEqualTo("/tournament out \"Anna\"");
        assertThat(enter("out Bruno Carla Elena Fabio").get("net").has("Dario")).isFalse();
    }

    @Test
    void buttonsAreEnough() {
        enter(START);

        club.tap(
                "/tournament",
                "Rebuy, Dario, Add-on, Anna, 10, Out, Dario, Out, Anna, Undo, Out, Carla, More, Deal, Share evenly");

        assertThat(enter("show").get("net")).hasToString("{\"Anna\":25,\"Bruno\":35,\"Carla\":-20,\"Dario\":-40}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "blinds:10/20,25/50,50/100,1k/2k | [[10,20],[25,50],[50,100],[1000,2000]]",
                "bui 100/200, 200/400            | [[100,200],[200,400]]",
                "hours:1 time:30m stack:1000     | [[50,100],[100,200],[200,400],[400,800],[800,1600],[1500,3000]]"
            })
    void levelsAreTypedOrMadeToFit(String options, String levels) {
        assertThat(enter(START + " " + options + "; blinds").get("levels")).hasToString(levels);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "start poker Anna buyin:20                             | player-count",
                "start poker Anna Bruno                                | bad-option",
                "start poker Anna Bruno buyin:0                        | bad-option",
                "start poker Anna Bruno buyin:5 payouts:60/30          | bad-option",
                "start poker Anna Bruno buyin:5 payouts:50/30/20       | bad-option",
                "start poker Anna Bruno buyin:5 blinds:50/25           | bad-option",
                "start poker Anna Bruno buyin:5 rounds:3               | bad-option",
                "start poker Anna Bruno buyin:5 blinds:25/50 hours:3   | contradiction"
            })
    void aFaultyStartIsRefused(String text, String code) {
        assertThat(club.enter("/tournament " + text).path("error").asText()).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "out Dario                  | bad-player",
                "out Zoe                    | bad-player",
                "out Anna Bruno Carla       | contradiction",
                "Anna knocked out Bruno     | ambiguous",
                "out Bruno by Anna          | bad-option",
                "Anna is not out            | bad-option",
                "Anna 2 rebuys              | bad-option",
                "rebuy Anna x2              | bad-option",
                "rebuy Anna $20             | contradiction",
                "addon Anna                 | bad-option",
                "addon Dario 10             | bad-player",
                "chop Anna 5000 Bruno 3000  | bad-player",
                "end                        | contradiction",
                "edit 2 out Anna Bruno Carla Dario | contradiction"
            })
    void aFaultyEntryIsRefused(String text, String code) {
        enter(START + "€; out Dario");

        assertThat(club.enter("/tournament " + text).path("error").asText()).isEqualTo(code);
    }

    @Test
    void looseWordsAreReadOrAskedAbout() {
        assertThat(enter("poker Anna Bruno buyin 20 payouts 70% 30%; clock start")
                        .get("prizes"))
                .hasToString("[28,12]");
        assertThat(club.enter("/tournament pause").get("fix").asText()).isEqualTo("/tournament clock pause");
        assertThat(club.enter("/tournament rebyu Anna").get("fix").asText()).isEqualTo("/tournament rebuy Anna");
        assertThat(club.reads("/tournament where is Anna")).startsWith("Anna is at table 1");
    }

    @Test
    void aQuestionRecordsNothing() {
        assertThat(enter(START + "; is Anna out?").get("left").asInt()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            edit 2 out Anna              | Still in: Bruno, Carla and Dario
            chop Anna 5 Bruno 3 Carla 2  | make a deal by ICM
            chop Anna 0 Bruno 0 Carla 0  | example: /tournament chop Anna 5000 Bruno 3000
            start poker Ugo Eva buyin:0  | example: /tournament start poker
            clock +5                     | example: /tournament clock start 20m
            clock 40s                    | Next level in 40 s
            clock start 40s              | Next level in 40 s
            clock time:40s               | Next level in 40 s
            """)
    void aReplySaysWhatMatters(String text, String part) {
        enter(START + "; out Dario");

        assertThat(club.reads("/tournament " + text)).contains(part);
    }

    @Test
    void levelsWithALengthAreTheTime() {
        assertThat(club.reads("/tournament " + START + " levels 1 min")).contains("a level lasts 1 min");
    }

    @Test
    void theHelpHasEveryVerb() {
        assertThat(club.reads("/help tournament all"))
                .contains("drop Anna", "out Dario", "rebuy", "chop", "clock pause");
    }

    /** Makes the entries, parted by semicolons, and gives the last one's answer. */
    private JsonNode enter(String entries) {
        List<JsonNode> answers = Stream.of(entries.split("; ", -1))
                .map(entry -> club.enter("/tournament " + entry))
                .toList();
        assertThat(answers).allMatch(answer -> answer.get("ok").asBoolean());
        return answers.get(answers.size() - 1);
    }
}
