package dev.arbitro.game.mahjong.chinese;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HkCommandTest {
    private static final String CHOWS = "/hk 123m456p789s23s55p +4s";

    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12345s66677z pon:555z +6s | 8 | little-three-dragons=5 half-flush=3
            123m456p789s23s55p +4s tsumo seat:W flowers:1234 seasons:3 | 6 | all-chows=1 concealed-hand=1 self-drawn=1 all-flowers=2 own-season=1
            123m456p789s23s55p +4s flowers:0 | 3 | all-chows=1 concealed-hand=1 no-flowers=1
            123m456p789s23s55p +4s own flower | 3 | all-chows=1 concealed-hand=1 own-flower=1
            123m456p789s23s55p +4s plum, summer, seat south | 3 | all-chows=1 concealed-hand=1 own-season=1
            1122334455669s +9s seven-pairs:on tsumo | 10 | full-flush=7 seven-pairs=4 concealed-hand=1 self-drawn=1
            111m222p333s444s5z +5z limit:13 | 13 | four-concealed-pungs=13
            1112345678899m +9m | 10 | nine-gates=10
            123m456p789s23s55p +4s earthly hand limit:8 | 8 | earthly-hand=8
            """)
    void addsUpAllThatAppliesToTheLimit(String hand, int faan, String patterns) {
        JsonNode json = player.json("/hk " + hand);

        assertThat(McrCommandTest.list(json.get("patterns"))).isEqualTo(patterns);
        assertThat(json.get("faan").asInt()).isEqualTo(faan);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 | discarder=32
            5 tsumo | each=48
            5 full spicy | discarder=128
            7 pay:shared | discarder=96 others=48
            12 | discarder=512
            limit hand limit:13 | discarder=1536
            chicken hand min:0 | discarder=4
            mixed one suit, dragon pung, own flower, self drawn | each=64
            """)
    void paysByTheTablesSwitches(String value, String payments) {
        assertThat(McrCommandTest.list(player.json("/points hk " + value).get("payments")))
                .isEqualTo(payments);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ron | below-minimum
            tsumo min:5 | below-minimum
            tenhou seat:S | contradiction
            tenhou ron | contradiction
            chiihou dealer | contradiction
            chiihou houtei | contradiction
            min:9 limit:8 | contradiction
            tsumo 2 flowers | bad-option
            flowers:5 | bad-option
            flowers:11 | bad-option
            spicy:hot | bad-option
            tsumo pure straight | bad-option
            """)
    void refuses(String words, String error) {
        assertThat(player.error(CHOWS + " " + words)).isEqualTo(error);
    }

    @Test
    void sevenPairsAreOneTapAwayAtATableThatPlaysThem() {
        String line = "/hk 1144m99p23399s66z +2s";

        assertThat(player.error(line)).isEqualTo("incomplete-hand");
        assertThat(player.json(player.fix(line)).get("faan").asInt()).isEqualTo(5);
        assertThat(player.error("/hk 1111m99p23399s66z +2s seven-pairs:on")).isEqualTo("incomplete-hand");
    }

    @Test
    void saysThatATableWithoutFlowersWasAssumed() {
        assertThat(player.reads(CHOWS)).contains("a table without flowers", "Self-drawn, it would win with 3 faan");
        assertThat(player.json(player.press(CHOWS, "No flowers drawn"))
                        .get("faan")
                        .asInt())
                .isEqualTo(3);
    }

    @Test
    void aChatsSwitchesHoldUnlessTheLineHasItsOwnAndStayOnItsButtons() {
        Player club = player.withSetting("hk-min", "1").withSetting("pay", "shared");

        assertThat(McrCommandTest.list(club.json(CHOWS).get("payments"))).isEqualTo("discarder=8 others=4");
        assertThat(club.error(CHOWS + " min:3")).isEqualTo("below-minimum");
        assertThat(club.press(CHOWS, "Self-drawn")).endsWith("tsumo min:1 pay:shared");
    }
}
