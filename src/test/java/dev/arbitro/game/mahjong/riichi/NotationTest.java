package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.Scores.score;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Player;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    private static final String HAND = "123m456p23s33z999s +4s ";

    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1m2m3m4p0p6p2s3s3z3z pon:777z +4s dora:2z seat:N",
                "m123p406s23z33 pon:z777 +s4 dora:z2 seat:n",
                "123m4r56p23s WW (中中中) + 4s dora S seat north",
                "123m 4p r5p 6p 23s 西西 pon 🀄🀄🀄 +🀓 dora:南 seat:北",
                "🀇🀈🀉🀜0p🀞🀑🀒🀂🀂(777z)+4s,dora:🀁,seat:4z",
                "1m,2m,3m, 406p, 23s, W, W, (7z 7z 7z), +4s, DORA=2Z, Seat: N.",
                "123m406p23s33z pon777z +4s dora2 seat:N",
                "posto nord dora 2 pung:777z 33z406p123m23s4s"
            })
    void everySpellingReadsAlike(String text) {
        assertThat(score(text)).isEqualTo("chun dora:2 aka-dora, 30 fu, 7700");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            123m456p23s33z [9999s] +4s reach          | riichi
            123m456p23s33z (9999s) +4s rinshan        | rinshan
            123m456p23s33z999s +4s double riichi      | double-riichi:2
            123m456p23s33z999s +4s riichi ura dora 2  | riichi ura-dora:2
            123m456p23s33z999s +4s riichi dora:8s,2z dora:9m | riichi dora:6
            123m456p23s33z999s +4s riichi riichi ron ron     | riichi
            """)
    void wordsHaveOtherSpellings(String text, String yaku) {
        assertThat(Scores.yaku(text)).isEqualTo(yaku);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            123m8z                  | bad-tile        | 8z is not a tile
            123m0z                  | bad-tile        | 0z is not a tile
            12r3m                   | bad-tile        | r3m is not a tile
            123m456                 | bad-tile        | 456 has no suit
            123x                    | bad-tile        | 123 has no suit
            123q                    | bad-tile        | 123q has no suit
            123mq4p                 | bad-tile        | 123mq4p is not a tile
            🀢                      | bad-tile        | 🀢 is not a tile
            123m +                  | bad-tile        | + should be one tile
            chi:124m                | bad-meld        | chi:124m is not a chi
            chi:567z                | bad-meld        | chi:567z is not a chi
            chi:912p                | bad-meld        | chi:912p is not a chi
            pon 5555z               | bad-meld        | pon 5555z is not a pon
            kan:                    | bad-meld        | kan is not a kan
            [111m]                  | bad-meld        | [111m] is not a concealed kan
            (123m                   | bad-meld        | (123m is not a meld
            11m pon:111m            | too-many-copies | only four 1m
            1111m dora:1m           | too-many-copies | only four 1m
            5555p0p                 | too-many-copies | only four 5p
            0s +r5s                 | too-many-copies | second 0s
            123m456p23s33z999s      | tile-count      | Try /waits 123m 456p 23s 33z 999s
            123m +4s +5s            | tile-count      | +5s is a second winning tile
            123m tsumi              | bad-option      | know tsumi
            123m seat               | bad-option      | seat: needs a value
            123m dora:lots          | bad-option      | not lots
            123m dora:123456p       | bad-option      | at most 5
            123m dora:99999999999   | bad-option      | from 0 to 40
            123m honba:-1           | bad-option      | from 0 to 99
            123m kuitan:maybe       | bad-option      | on or off
            honba:1 honba:2         | contradiction   | honba:1 and honba:2
            seat:W seat:N           | contradiction   | seat:W and seat:N
            dora:2 dora:1s          | contradiction   | dora:2 and dora:1s
            """)
    void aRefusalPointsAtItsCause(String text, String error, String message) {
        JsonNode answer = player.json("/riichi " + text);

        assertThat(answer.path("error").asText()).isEqualTo(error);
        assertThat(answer.path("message").asText()).contains(message);
        assertThat(Player.ITALIAN.reads("/riichi " + text)).containsAnyOf("Prova /", "Un esempio: /");
    }

    @ParameterizedTest
    @CsvSource({
        "9z blah chi:124m, bad-tile",
        "blah 9z chi:124m, bad-option",
        "chi:124m blah 9z, bad-meld",
        "11111m9z, too-many-copies",
        "ron blah tsumo, bad-option",
        "ron tsumo blah, contradiction",
        "123m ippatsu richi, bad-option"
    })
    void theFirstFaultIsReported(String text, String error) {
        assertThat(score(text)).isEqualTo(error);
    }

    @ParameterizedTest
    @CsvSource({
        "ron, tsumo",
        "dealer, seat:N",
        "dealer, non-dealer",
        "riichi, pon:555z",
        "double-riichi, (567s)",
        "ippatsu, rinshan",
        "haitei, ron",
        "haitei, rinshan",
        "haitei, houtei",
        "haitei, chankan",
        "houtei, tsumo",
        "houtei, chankan",
        "rinshan, ron",
        "chankan, tsumo",
        "tenhou, ron",
        "tenhou, seat:S",
        "tenhou, chiihou",
        "chiihou, ron",
        "chiihou, dealer",
        "renhou, tsumo",
        "renhou, seat:E",
        "renhou, tenhou",
        "renhou, houtei",
        "tenhou, ankan:5555z",
        "chiihou, riichi",
        "chiihou, haitei",
        "renhou, chankan",
        "tenhou, rinshan"
    })
    void aContradictionNamesBothWordsInEitherOrder(String one, String other) {
        for (List<String> words : List.of(List.of(one, other), List.of(other, one))) {
            String line = "/riichi " + HAND + String.join(" ", words);

            assertThat(player.error(line)).isEqualTo("contradiction");
            assertThat(player.reads(line)).startsWith(String.join(" and ", words));
            assertThat(Player.ITALIAN.reads(line)).startsWith(String.join(" e ", words));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ippatsu, ippatsu needs riichi",
        "ura:1m, ura:1m needs riichi",
        "rinshan, rinshan needs a kan",
        "double-riichi ippatsu haitei, 'double-riichi, ippatsu and haitei'",
        "ankan:5555z ippatsu double-riichi, 'ankan:5555z, ippatsu and double-riichi'"
    })
    void aClaimCanLackWhatItNeeds(String words, String message) {
        assertThat(score(HAND + words)).isEqualTo("contradiction");
        assertThat(player.reads("/riichi " + HAND + words)).startsWith(message);
    }

    @Test
    void aRobbedKanLeavesNoOtherCopy() {
        assertThat(player.reads("/riichi 123m456p23s33z chi:456s +4s chankan"))
                .startsWith("chankan cannot go with another 4s");
    }

    @Test
    void aPictureJudgesNothing() {
        assertThat(player.reads("/hand 11111m EE (789p) +0s")).isEqualTo("11 tiles: 11111m 11z chi:789p +0s");
        assertThat(player.sees("/hand " + "1".repeat(40) + "m").getWidth()).isEqualTo(720);
        assertThat(player.error("/hand " + "1".repeat(41) + "m")).isEqualTo("tile-count");
        assertThat(player.error("/hand 123m9z")).isEqualTo("bad-tile");
    }
}
