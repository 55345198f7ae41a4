package dev.arbitro.game.mahjong.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Club;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MahjongTournamentTest {

    private static final String FOUR = "Anna Bruno Carla Dario";
    private static final String EIGHT = FOUR + " Elena Fabio Gino Ilaria";
    private static final List<String> SCORES = List.of("40000", "30000", "20000", "10000");

    private final Club club = new Club();

    @Test
    void fourteenPlayersWithADropOutPlayToTheEnd() {
        enter("start " + players(14) + " rounds:3");
        List<String> byes = new ArrayList<>();
        for (int round = 1; round <= 3; round++) {
            JsonNode seated = enter("next");
            assertThat(seated.get("round").asInt()).isEqualTo(round);
            assertThat(seated.get("tables")).hasSize(3);
            seated.get("byes").forEach(name -> byes.add(name.asText()));
            assertThat(seated.get("tables").toString() + seated.get("byes"))
                    .matches(all -> all.contains("\"P14\"") == (byes.size() == 2));
            close(seated);
            if (round == 1) {
                enter("drop P14");
            }
        }

        assertThat(byes).hasSize(4).doesNotHaveDuplicates();
        assertThat(enter("").get("over").asBoolean()).isTrue();
        assertThat(club.enter("/standings games").get("games")).hasSize(9);
        assertThat(error("next")).isEqualTo("nothing-open");
        assertThat(enter("start " + FOUR + " rounds:1").get("over").asBoolean()).isFalse();
    }

    @Test
    void theRoundsAreThoseOfTheScheduleThatWasPrinted() {
        enter("start " + players(16) + " rounds:3");

        for (JsonNode planned : enter("schedule").get("schedule")) {
            JsonNode seated = enter("next");
            assertThat(seated.get("tables")).isEqualTo(planned);
            close(seated);
        }
        assertThat(club.reads("/tournament schedule")).contains("0 pairs meet more than once");
        assertThat(club.reads("/tournament P7")).contains("Round 3: table");
    }

    @Test
    void aResultInAnyOrderClosesItsTableUnderTheTournamentsRules() {
        enter("start " + FOUR + " rounds:2 start:30000 uma:15/5");
        enter("next");

        JsonNode closed = club.enter("/table result Dario 45000 Anna 15000 Carla 25000 Bruno 35000");

        assertThat(closed.get("game").asInt()).isEqualTo(2);
        assertThat(enter("").get("totals")).hasToString("{\"Dario\":30,\"Bruno\":10,\"Carla\":-10,\"Anna\":-30}");
        assertThat(club.reads("/table history")).contains("2 entries");
    }

    @Test
    void aResultThatMissesItsTableIsAskedAbout() {
        enter("start " + FOUR + " rounds:2");
        enter("next");

        JsonNode slip = club.enter("/table result Ana 40000 Bruno 30000 Carla 20000 Dario 10000");
        assertThat(slip.get("error").asText()).isEqualTo("bad-player");
        club.enter(slip.get("fix").asText());
        JsonNode second = club.enter("/table result Bruno 40000 Anna 30000 Carla 20000 Dario 10000");
        assertThat(second.get("error").asText()).isEqualTo("ambiguous");
        club.enter(second.get("fix").asText());

        assertThat(enter("").get("ranking")).hasToString("[\"Bruno\",\"Anna\",\"Carla\",\"Dario\"]");
        assertThat(club.enter("/standings games").get("games")).hasSize(1);
    }

    @Test
    void aTableThatIsStillPlayingIsNamed() {
        enter("start " + EIGHT + " rounds:2");
        club.enter(resultOf(enter("next").get("tables").get(0)));

        JsonNode refusal = club.enter("/tournament next");

        assertThat(refusal.get("error").asText()).isEqualTo("contradiction");
        assertThat(refusal.get("message").asText()).startsWith("Table 2 is still playing");
    }

    @Test
    void aByeScoresTheMeanOfItsRound() {
        enter("start " + FOUR + " Elena rounds:2");
        JsonNode seated = enter("next");
        JsonNode table = seated.get("tables").get(0);

        club.enter(resultOf(table) + " penalty:" + table.get(0).asText() + ":20");

        assertThat(enter("")
                        .get("totals")
                        .get(seated.get("byes").get(0).asText())
                        .asInt())
                .isEqualTo(-5);
    }

    @Test
    void equalTotalsGoByAveragePlace() {
        enter("start " + FOUR + " rounds:2 uma:0/0 start:25000");
        enter("next");
        club.enter("/table result Dario 40000 Bruno 30000 Carla 20000 Anna 10000");
        enter("next");

        String last = club.reads("/table result Anna 55000 Dario 25000 Bruno 15000 Carla 5000");

        assertThat(last).contains("Dario wins the tournament with +15.0", "2. Anna +15.0", "go by average place");
    }

    @Test
    void undoingTheLastResultOpensTheTournamentAgain() {
        enter("start " + FOUR + " rounds:1");
        close(enter("next"));

        club.after("undo");

        assertThat(enter("").get("over").asBoolean()).isFalse();
        assertThat(club.enter("/table undo").get("error").asText()).isEqualTo("contradiction");
    }

    @Test
    void aRoundIsTakenBackWithItsTablesUnlessOneHasEntries() {
        enter("start " + FOUR + " rounds:2");
        enter("next");
        enter("undo");
        assertThat(club.enter("/table riichi Anna").get("error").asText()).isEqualTo("nothing-open");

        enter("next");
        club.after("ron Anna 3 30 from Bruno");

        assertThat(error("undo")).isEqualTo("contradiction");
        assertThat(error("end")).isEqualTo("contradiction");
        assertThat(error("edit 1 start Anna Bruno Carla Elena rounds:2")).isEqualTo("contradiction");
        assertThat(enter("edit 1 start " + FOUR + " rounds:3").get("rounds").asInt())
                .isEqualTo(3);
    }

    @Test
    void cancellingPutsItsOpenTablesAsideUntilItIsUndone() {
        enter("start " + FOUR + " rounds:1");
        enter("next");
        club.after("riichi Anna");

        enter("cancel");
        assertThat(club.enter("/table show game:2").get("cancelled").asBoolean())
                .isTrue();
        enter("undo");

        assertThat(club.enter("/table show Anna").get("sticks").asInt()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"replace Anna Elena", "Elena replaces Anna", "sostituisci Anna con Elena"})
    void aSubstitutePlaysTheLaterRounds(String entry) {
        enter("start " + FOUR + " rounds:2");
        close(enter("next"));

        enter(entry);

        assertThat(enter("next").get("tables").toString()).contains("Elena").doesNotContain("Anna");
    }

    @Test
    void aGuestAtOneTablePlaysForTheSeatsOwner() {
        enter("start " + FOUR + " rounds:2");
        enter("next");

        club.after("replace Anna Zoe; result Zoe 40000 Bruno 30000 Carla 20000 Dario 10000");

        assertThat(enter("").get("ranking").get(0).asText()).isEqualTo("Anna");
    }

    @Test
    void swissSeatsTheWinnersTogether() {
        enter("start " + players(16) + " rounds:2 seating:swiss");
        JsonNode first = enter("next");
        close(first);

        assertThat(error("schedule")).isEqualTo("contradiction");
        assertThat(enter("next").get("tables").get(0))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 4)
                        .mapToObj(table -> first.get("tables").get(table).get(0))
                        .toList());
    }

    @Test
    void theOrganiserNeedsOnlyButtons() {
        enter("start " + players(40) + " rounds:2");

        club.tap("/tournament", "More, Withdraw, P1 – P23, P17, Next round, Start the clock, Pause, More, End now");

        JsonNode ended = enter("");
        assertThat(ended.get("over").asBoolean()).isTrue();
        assertThat(ended.get("ranking").toString()).doesNotContain("P17");
    }

    @Test
    void theChatsOtherPlayersComeInByButtons() {
        club.after("result Elena 40000 Fabio 30000 Gino 20000 Anna 10000");
        enter("start " + FOUR + " rounds:2");

        club.tap("/tournament", "More, Substitute, Anna, Gino, Enter Gino, More, Add a player, Elena, Enter Elena");

        assertThat(enter("").get("ranking")).hasToString("[\"Bruno\",\"Carla\",\"Dario\",\"Gino\",\"Elena\"]");
    }

    @Test
    void theLargestFieldIsSeatedInOneMessage() {
        enter("start " + players(200) + " rounds:12");

        assertThat(club.reads("/tournament next")).contains("Table 50:").hasSizeLessThan(4096);
        assertThat(error("add Anna")).isEqualTo("player-count");
    }

    @ParameterizedTest
    @CsvSource({
        "start Anna Bruno Carla rounds:2, player-count",
        "start Anna Bruno Carla Dario, bad-option",
        "start Anna Bruno Carla Dario rounds:31, bad-option",
        "start Anna Bruno Carla Dario rounds:2 rounds:3, contradiction",
        "start Anna Bruno Carla Dario rounds:2 seating:random, bad-option",
        "start Anna Bruno Carla Dario rounds:2 honba:1, bad-option",
        "start Anna Bruno Carla Dario 5, bad-option",
        "start Anna Bruno Carla anna rounds:2, bad-player",
        "next, nothing-open"
    })
    void aFaultyStartIsRefused(String text, String code) {
        assertThat(error(text)).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource({
        "drop Zoe, bad-player",
        "add Anna, bad-player",
        "replace Anna Bruno, bad-player",
        "next 3, bad-option",
        "don't drop Anna, bad-option",
        "clock start, contradiction",
        "start Ugo Ada Eva Leo rounds:1, contradiction"
    })
    void aFaultyEntryIsRefused(String text, String code) {
        enter("start " + FOUR + " rounds:2");

        assertThat(error(text)).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource({"riichi, Riichi · Tenhou rules", "mcr, Chinese Official", "hk, Hong Kong"})
    void aStartIsConfirmedWithItsRules(String game, String rules) {
        assertThat(club.reads("/tournament start " + game + " " + FOUR + " rounds:2"))
                .contains(rules);
    }

    @Test
    void aMendOfAnEarlierRoundShowsTheRanking() {
        enter("start " + FOUR + " rounds:2");
        close(enter("next"));
        enter("next");

        assertThat(club.reads("/table edit 2 result Dario 40000 Bruno 30000 Carla 20000 Anna 10000 game:2"))
                .contains("1. Dario +50.0 · 2. Bruno +10.0 · 3. Carla −20.0 · 4. Anna −40.0");
    }

    private JsonNode enter(String text) {
        JsonNode answer = club.enter("/tournament " + text);
        assertThat(answer.get("ok").asBoolean()).as("%s: %s", text, answer).isTrue();
        return answer;
    }

    private String error(String text) {
        return club.enter("/tournament " + text).path("error").asText();
    }

    /** East wins at every table, and North is last. */
    private void close(JsonNode seated) {
        seated.get("tables")
                .forEach(table -> assertThat(
                                club.enter(resultOf(table)).path("over").asBoolean())
                        .isTrue());
    }

    private static String resultOf(JsonNode table) {
        return IntStream.range(0, 4)
                .mapToObj(seat -> table.get(seat).asText() + " " + SCORES.get(seat))
                .collect(Collectors.joining(" ", "/table result ", ""));
    }

    private static String players(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(number -> "P" + number).collect(Collectors.joining(" "));
    }
}
