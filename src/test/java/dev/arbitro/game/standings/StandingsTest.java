package dev.arbitro.game.standings;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Club;
import dev.arbitro.testing.Effort;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandingsTest {
    private final Club club = new Club()
            .after("result Anna 42300 Bruno 31000 Carla 18000 Dario 8700 date:2025-03-01; "
                    + "result Ana 40000 Bruno 40000 Carla 20000 Elena 20000 rules:ema; "
                    + "result Anna 50000 Bruno 35000 Carla 20000; "
                    + "start Anna Bruno Carla Dario");

    @Test
    void finishedGamesAreAddedUpInTheirOwnLeagues() {
        JsonNode standings = club.enter("/standings");

        assertThat(standings.at("/riichi/Bruno").toString())
                .isEqualTo("{\"games\":2,\"total\":31,\"averagePlace\":1.75}");
        assertThat(standings.at("/sanma/Anna/total").asDouble()).isEqualTo(45);
        assertThat(club.reads("/classifica")).startsWith("Anna leads with +52.3 after 2 games");
    }

    @ParameterizedTest
    @CsvSource({"since:2026-01-01, 20", "since:2026, 20", "2025, 11", "until:2025-03-01, 11", "dal 2025-03-01, 31"})
    void aPeriodNarrowsThem(String period, double total) {
        assertThat(club.enter("/standings riichi " + period)
                        .at("/riichi/Bruno/total")
                        .asDouble())
                .isEqualTo(total);
    }

    @Test
    void aNameGivesThatPlayersRecord() {
        assertThat(club.reads("/standings bruno"))
                .startsWith("Bruno is number 2 of 6")
                .contains("Best +20.0 · worst +11.0", "Three-player");
        assertThat(club.enter("/standings Brunno").get("fix").asText()).isEqualTo("/standings Bruno");
    }

    @Test
    void mergingMendsANameButNeverJoinsOpponents() {
        assertThat(club.enter("/standings merge Bruno Anna").get("error").asText())
                .isEqualTo("contradiction");

        club.enter("/standings merge ana anna");

        assertThat(club.enter("/standings").at("/riichi/Anna/games").asInt()).isEqualTo(2);
        assertThat(club.enter("/standings").get("riichi").has("Ana")).isFalse();
    }

    @Test
    void removeDropsOneGame() {
        assertThat(club.reads("/standings remove")).contains("Game 1 · 2025-03-01 · Anna +52.3");

        club.enter("/standings remove 1");

        assertThat(club.enter("/standings").at("/riichi/Bruno/games").asInt()).isOne();
    }

    @Test
    void forgetAsksFirstAndAgainIfMoreWasRecordedSince() {
        String confirmation = club.preview().press("/standings forget", "Erase everything");
        club.after("draw");
        assertThat(club.reads(confirmation)).startsWith("Erase this chat's 4 games");

        club.tap("/standings forget", "Erase everything");

        assertThat(club.reads("/standings")).startsWith("No finished games");
        assertThat(club.enter("/table").get("error").asText()).isEqualTo("nothing-open");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            EN | 1,2026-06-01,sanma,"'+SUM(A1)",1,50100,45.1,, | "'@b"
            IT | 1;2026-06-01;sanma;"'+SUM(A1)";1;50100;45,1;; | "Zo,'-è"
            """)
    void theExportSuitsTheLanguagesSpreadsheetAndHoldsNoFormula(Language language, String row, String name) {
        Club odd = new Club(language).after("result \"+SUM(A1)\" 50100 @b 34900 \"Zo,-è\" 20000");

        String csv = odd.enter("/standings export").get("csv").asText();

        assertThat(csv.lines()).hasSize(4).contains(row);
        assertThat(csv).contains(name);
    }

    @Test
    void aLongSeasonStillHasItsGraph() {
        int games = Effort.of(100, 300);
        IntStream.range(0, games)
                .forEach(game ->
                        club.later(Duration.ofDays(1)).after("result Anna 42300 Bruno 31000 Carla 18000 Gina 8700"));

        assertThat(club.enter("/standings Gina").at("/riichi/Gina/total").asDouble())
                .isEqualTo(-413 * games / 10.0);
        assertThat(club.preview().sees("/standings").getHeight()).isGreaterThan(700);
    }
}
