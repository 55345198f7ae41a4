package dev.arbitro.game.mahjong.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Club;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChineseTableTest {
    private static Club playing(String options) {
        return new Club().after("start Anna Bruno Carla Dario " + options);
    }

    @Test
    void mcrHasSixteenDealersWhoChangeChairsBetweenRounds() {
        Club club = playing("mcr");
        StringBuilder dealers = new StringBuilder();
        for (JsonNode state = club.enter("/table"); !state.get("over").asBoolean(); state = club.enter("/table draw")) {
            dealers.append(state.get("dealer").asText().charAt(0));
        }

        assertThat(dealers).hasToString("ABCD" + "BADC" + "CDBA" + "DCAB");
        assertThat(playing("mcr").after("draw").reads("/table what wind is Anna?"))
                .startsWith("Anna is North");
    }

    @Test
    void aHongKongGameCanBeEndedEarly() {
        assertThat(playing("hk").after("ron Anna 3 from Bruno; end").figures("results"))
                .isEqualTo("32 -32 0 0");
    }

    @ParameterizedTest
    @CsvSource({
        "Anna 9 Bruno 1 Carla 5 Dario -15, 4 1 2 0",
        "Anna 5 Bruno 5 Carla 0 Dario -10, 3 3 1 0",
        "Anna 9 Bruno 0 Carla 0 Dario -9,  4 1.5 1.5 0",
        "Anna 1 Bruno 1 Carla 1 Dario -3,  2.33 2.33 2.33 0",
        "Anna 0 Bruno 0 Carla 0 Dario 0,   1.75 1.75 1.75 1.75"
    })
    void levelPlayersShareTablePoints(String scores, String points) {
        assertThat(new Club().after("result mcr " + scores).figures("results")).isEqualTo(points);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mcr                     | ron Carla 10 from Dario                                  | -8 -8 34 -18       | E2
            mcr                     | Carla chiude 12 punti da Anna                            | -20 -8 36 -8       | E2
            mcr                     | tsumo Anna all pungs, half flush, 2 flowers              | 69 -23 -23 -23     | E2
            mcr                     | ron Carla 123789m12378p11s +9p flowers:2 from Anna       | -21 -8 37 -8       | E2
            mcr round:S1            | ron Bruno all pungs, seat wind from Anna                 | -16 32 -8 -8       | S2
            mcr                     | chombo Bruno; Dario false mahjong 20; penalty Anna 5     | 25 -10 30 -50      | E1
            mcr                     | chombo Bruno; draw; tsumo Bruno 8                        | -6 18 -6 -6        | E3
            mcr                     | adjust Anna +8 Bruno -8                                  | 8 -8 0 0           | E1
            mcr                     | tsumo Anna 8; tsumo Bruno 8; delete 2                    | -16 48 -16 -16     | E2
            mcr                     | tsumo Anna 8; edit 1 start Bruno Anna Carla Elena        | -16 48 -16 -16     | E2
            mcr                     | ron Anna 12 from Carla; tsumo Dario 10                   | 18 -26 -38 46      | E3
            mcr                     | chombo Bruno; penalty Carla 5                            | 10 -30 5 10        | E1
            hk                      | ron Anna 3 from Bruno; draw; chombo Carla                | 800 736 -2304 768  | E1
            hk                      | ron Anna 3 from Bruno; ron Dario 3 from Bruno            | 32 -64 0 32        | E2
            hk pay:shared           | tsumo Anna 3 liable:Carla                                | 48 0 -48 0         | E1
            hk pay:shared           | ron Anna 3 liable:Carla from Carla                       | 32 0 -32 0         | E1
            hk pay:shared           | ron Anna 3 from Bruno                                    | 32 -16 -8 -8       | E1
            hk                      | draw; tsumo Anna 3                                       | 48 -16 -16 -16     | E1
            hk                      | tsumo Bruno 3 liable:Carla                               | 0 48 -48 0         | E2
            hk                      | chombo Bruno 10                                          | 10 -30 10 10       | E1
            hong kong min:1         | ron Bruno 1 from Anna                                    | -8 8 0 0           | E2
            hk seven-pairs:on       | ron Bruno 119m99p99s336677z +9m seven-pairs:on from Anna | -96 96 0 0         | E2
            mcr                     | ron Bruno full flush seat:S round:E from Anna            | -32 48 -8 -8       | E2
            hk pay:shared           | ron Bruno all pungs from Anna                            | -16 32 -8 -8       | E2
            hk full spicy limit 8   | ron Bruno 13 from Anna                                   | -1024 1024 0 0     | E2
            hk limit:8              | ron Bruno 10 from Anna; edit 1 start Anna Bruno Carla Dario limit:10 | -512 512 0 0 | E2
            """)
    void entriesAreScored(String options, String entries, String scores, String round) {
        Club club = playing(options).after(entries);
        JsonNode state = club.enter("/table");

        assertThat(club.figures("scores")).isEqualTo(scores);
        assertThat(state.get("round").asText()).isEqualTo(round);
        assertThat(state.has("honba")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mcr | tsumo Anna 7                                       | below-minimum
            mcr | ron Anna all pungs, 3 flowers from Carla           | below-minimum
            mcr | tsumo Bruno 12                                     | contradiction
            mcr | ron Anna 9 and Carla 9 from Dario                  | contradiction
            mcr | tsumo Anna 9 liable:Carla                          | contradiction
            mcr | riichi Anna                                        | contradiction
            mcr | abort                                              | contradiction
            mcr | draw Anna                                          | contradiction
            mcr | ron Anna 3 30 from Carla                           | bad-option
            mcr | edit 1 start riichi Anna Bruno Carla Dario         | contradiction
            mcr | start mcr Ada Bea Cleo                             | player-count
            mcr | start mcr Ada Bea Cleo Dino uma:15/5               | bad-option
            mcr | start mcr Ada Bea Cleo Dino honba:1                | bad-option
            mcr | start Ada Bea Cleo Dino limit:13                   | bad-option
            mcr | result mcr Ada 10 Bea 0 Cleo 0 Dino 0              | unbalanced
            hk  | tsumo Anna 2                                       | below-minimum
            hk  | ron Anna 5 from Carla liable:Dario                 | contradiction
            hk  | start hk Ada Bea Cleo Dino min:9 limit:8           | contradiction
            """)
    void whatTheRulesLackChangesNothing(String family, String typed, String error) {
        Club club = playing(family).after("chombo Bruno");
        JsonNode before = club.enter("/table history");

        assertThat(club.enter("/table " + typed).path("error").asText()).isEqualTo(error);
        assertThat(club.enter("/table history")).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mcr | Bruno pays Carla 18              | ron Carla 10 from Bruno
            mcr | tsumo Carla 20 each              | tsumo Carla 12
            mcr | ron Anna 10 flowers:2 from Bruno | ron Anna 10 plus flowers:2 from Bruno
            mcr | no, it was 14                    | edit 2 tsumo Dario 14
            mcr | it was Anna not Dario            | edit 2 tsumo Anna 9
            hk  | ron Carla 32 from Bruno          | ron Carla 3 from Bruno
            """)
    void aDoubtIsAskedAbout(String family, String typed, String offer) {
        JsonNode answer = playing(family).after("tsumo Dario 9").enter("/table " + typed);

        assertThat(answer.path("fix").asText()).as("%s", answer).isEqualTo("/table " + offer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mcr | Ron, Carla, Bruno, 12                         | -8 -20 36 -8
            mcr | Tsumo, Anna, 20+, 20–29, 24                   | 96 -32 -32 -32
            mcr | More, Chombo, Bruno, Not complete: 20 each    | 20 -60 20 20
            mcr | More, Penalty, Bruno, −10                     | 0 -10 0 0
            hk  | Tsumo, Bruno, 3                               | -16 48 -16 -16
            """)
    void buttonsRecord(String family, String labels, String scores) {
        Club club = playing(family);
        club.tap("/table", labels);

        assertThat(club.figures("scores")).isEqualTo(scores);
    }

    @Test
    void tablesOfTwoFamiliesShareAPlace() {
        Club club = playing("")
                .after("start mcr Max Min Ema Pia; Max all pungs half flush off Pia; ron Anna 1 30 from Bruno");

        assertThat(club.enter("/table show Max").at("/scores/Max").asInt()).isEqualTo(36);
        assertThat(club.enter("/table show Anna").at("/scores/Anna").asInt()).isEqualTo(26500);
    }

    @ParameterizedTest
    @CsvSource({"mahjong, mcr, 0", "games, 'hk,poker', 0", "games, 'riichi,mcr', 25000"})
    void theChatsSettingsChooseTheFamily(String key, String value, int start) {
        Club club = new Club().withSetting(key, value).after("start Anna Bruno Carla Dario");

        assertThat(club.enter("/table").at("/scores/Anna").asInt(-1)).isEqualTo(start);
        assertThat(club.reads("/settings").contains("mahjong:riichi")).isEqualTo(start > 0);
    }

    @Test
    void tiesShareTablePointsInTheirOwnLeague() {
        Club club = new Club().after("result mcr Anna 10 Bruno 10 Carla 10 Dario -40 penalty:Dario:10");
        JsonNode standings = club.enter("/standings");

        assertThat(club.figures("scores")).isEqualTo("10 10 10 -40");
        assertThat(standings.at("/mcr/Anna/total").asDouble()).isEqualTo(2.33);
        assertThat(standings.get("riichi")).isEmpty();
    }

    @Test
    void aTournamentsTablesKeepItsFamily() {
        Club club = new Club().after("/tournament", "start mcr Anna Bruno Carla Dario Elena rounds:2");
        JsonNode seated = club.enter("/tournament next");
        JsonNode table = seated.at("/tables/0");
        club.after("result %s 30 %s 10 %s -10 %s -30"
                .formatted(
                        table.get(0).asText(),
                        table.get(1).asText(),
                        table.get(2).asText(),
                        table.get(3).asText()));

        assertThat(club.figures("results")).isEqualTo("4 2 1 0");
        assertThat(club.enter("/tournament")
                        .findValues(seated.at("/byes/0").asText())
                        .toString())
                .contains("1.75");
    }
}
