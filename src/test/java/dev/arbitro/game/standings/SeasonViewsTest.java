package dev.arbitro.game.standings;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Club;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Today is 1 June 2026. */
class SeasonViewsTest {

    private final Club club = new Club()
            .after("result Al 60000 Bruno 20000 Carla 15000 Dario 5000 date:2025-12-05")
            .after("result Anna 42300 Bruno 31000 Carla 18000 Dario 8700 date:2026-05-01")
            .after("result Anna 31000 Bruno 42300 Carla 18000 April 8700")
            .after("result Anna 42300 Bruno 8700 Carla 31000 Dario 18000");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            riichi                            | Anna Al Bruno April Carla Dario
            riichi by:average                 | Al Anna Bruno Carla Dario April
            riichi per posto minimo 3 partite | Anna Bruno Carla Dario
            riichi min:4                      | Bruno Carla
            dicembre 2025 riichi              | Al Bruno Carla Dario
            riichi for last year              | Al Bruno Carla Dario
            riichi from december to may       | Al Anna Bruno Carla Dario
            riichi dal 1 maggio al 25/5       | Anna Bruno Carla Dario
            who's winning riichi tonight?     | Anna Bruno Carla Dario April
            """)
    void aTextChoosesThePlayersAndTheirOrder(String text, String names) {
        assertThat(club.enter("/standings " + text).path("ranking"))
                .map(JsonNode::asText)
                .containsExactly(names.split(" "));
    }

    @Test
    void savedOptionsHoldUntilOthersAreTyped() {
        club.withSetting("min", "3").withSetting("by", "place");

        assertThat(club.reads("/standings"))
                .startsWith("Anna leads with an average place of 1.33")
                .doesNotContain("April");
        assertThat(club.reads("/standings min:1")).startsWith("Al leads");
        assertThat(club.reads("/standings Al")).contains("too few for the table");
    }

    @ParameterizedTest
    @CsvSource({"Al, Al", "al, Al", "Al al:2026, Al", "april, April", "Al december, Al"})
    void aPlayerMayBeCalledLikeAWord(String text, String name) {
        assertThat(club.reads("/standings " + text)).startsWith(name + " is number");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Anna min:3",
                "games by:average",
                "export page:2",
                "season end riichi",
                "page:2",
                "not Anna",
                "since:soon"
            })
    void anOptionThatCannotBeUsedIsRefused(String text) {
        assertThat(club.enter("/standings " + text).path("error").asText()).isEqualTo("bad-option");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Tom 42300 Ugo 31000 Vera 18000 Zoe 8700 1 marzo         | 2026-03-01
            March 1 Tom 42300 Ugo 31000 Vera 18000 Zoe 8700         | 2026-03-01
            ieri Tom 42300 Ugo 31000 Vera 18000 Zoe 8700 uma 15/5   | 2026-05-31
            Tom 42300 May 31000 June 18000 Zoe 8700 25/3            | 2026-03-25
            Tom 42300 Ugo 31000 Vera 18000 Zoe 8700 on last Friday  | 2026-05-29
            """)
    void aDateIsNeverPartOfAName(String result, String day) {
        assertThat(club.enter("/table result " + result).path("scores")).hasSize(4);
        assertThat(club.enter("/standings game:5").get("date").asText()).isEqualTo(day);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/players alias Bru Bruno?",
                "/standings remove 1?",
                "/standings season start since:2030",
                "/players merge Al Annna",
                "/players alias Boss Annna"
            })
    void aQuestionOrASlipChangesNothing(String line) {
        assertThat(club.preview().outcome(line)).isInstanceOf(Refusal.class);
    }

    @Test
    void twoPlayersAreComparedOverTheGamesThatTheyShared() {
        club.after("/ledger", "buyin Anna Bruno 20; cashout Bruno 40; end");

        assertThat(club.reads("/standings poker Anna vs Bruno")).startsWith("Anna 0, Bruno 1, over 1 night");
        assertThat(club.enter("/standings Anna vs Bruno").get("versus"))
                .hasToString("{\"games\":3,\"ahead\":{\"Anna\":2,\"Bruno\":1}}");
        assertThat(club.reads("/standings al contro anna")).startsWith("Al and Anna have shared no game");
    }

    @Test
    void gamesAreListedAndShown() {
        assertThat(club.reads("/standings games may"))
                .contains("Game 2 · 2026-05-01 · Anna +52.3")
                .doesNotContain("Game 1");
        assertThat(club.enter("/standings last game").get("game").asInt()).isEqualTo(4);
        assertThat(club.enter("/standings game:3").at("/winners/0").asText()).isEqualTo("Bruno");
    }

    @Test
    void everyPlayerCanBeSeenByPages() {
        IntStream.range(0, 6)
                .forEach(game -> club.after(
                        "result Pa%1$s 42300 Pb%1$s 31000 Pc%1$s 18000 Pd%1$s 8700".formatted((char) ('m' + game))));

        assertThat(club.reads("/standings")).doesNotContain("Dario");
        assertThat(club.reads(club.preview().press("/standings", "More ▶"))).contains("30. Dario");
        assertThat(club.reads(club.preview().press("/players", "More ▶"))).contains("Pdr");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            This month, By average, All time      | Al leads with an average of +70.0
            Games, 3, Games, Standings            | Anna leads
            Seasons, Start a season               | Season 1 has begun
            Players, A record…, Al, Against…, Bruno | Al 1, Bruno 0
            Players, A record…, Al, Standings     | Anna leads
            Players, Merge…, Al, Anna             | The games of Al now count for Anna
            """)
    void buttonsReachEverything(String taps, String title) {
        assertThat(club.tap("/standings", taps).title().plain(Language.EN)).startsWith(title);
    }

    @Test
    void aRecordHasRatesOverTheGamesThatWereKeptHandByHand() {
        club.after(
                        "start Anna Bruno Carla Dario; riichi Anna; ron Anna 3 30 from Bruno; ron Bruno 2 30 from Anna riichi:Anna")
                .after("riichi Anna; chombo Carla; draw Bruno; tsumo Anna 1 30; end");

        assertThat(club.enter("/standings Anna").at("/riichi/Anna/rates"))
                .hasToString("{\"win\":0.5,\"dealIn\":0.25,\"riichi\":0.5}");
        assertThat(club.reads("/standings Anna"))
                .contains("Wins 50% · deals in 25% · riichi 50%, over 4 hands in 1 game");
    }
}
