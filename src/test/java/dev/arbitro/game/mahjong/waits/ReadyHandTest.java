package dev.arbitro.game.mahjong.waits;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.picture.Ink;
import dev.arbitro.testing.Player;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadyHandTest {
    private static final String HALF_YAKU = "/waits 123m123p99s23s pon:999m";
    private static final String PINFU = "/waits 123m456p789s23s55p";

    private final Player player = Player.ENGLISH;

    @Test
    void aWaitWithNoYakuIsNoWinningTile() {
        assertThat(player.json(HALF_YAKU).path("values").toString())
                .isEqualTo("{\"1s\":{\"ron\":3900,\"tsumo\":4000},\"4s\":{\"ron\":0,\"tsumo\":0}}");
        assertThat(player.reads(HALF_YAKU).lines())
                .startsWith(
                        "Ready (tenpai) on 1s or 4s, but it wins only on 1s",
                        "1s: 4 left · ron 3900, tsumo 4000",
                        "4s: 4 left · no yaku");
    }

    @Test
    void theTablesWordsCountInTheValues() {
        JsonNode answer = player.json(PINFU + " riichi dealer dora:3s honba:1 aka 1");

        assertThat(answer.at("/values/4s/ron").asInt()).isEqualTo(11900);
        assertThat(answer.at("/values/1s/ron").asInt()).isEqualTo(6100);
        assertThat(player.error(PINFU + " ippatsu")).isEqualTo("contradiction");
    }

    @Test
    void aShortHandHasNoValues() {
        assertThat(player.json("/waits 23s55p").has("values")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /waits 123m456p789s23s55p discards:9m4s    | true
            /waits 123m456p789s23s55p scarti: 9m 4s    | true
            /waits discards:9m4s 123m 456p 789s 23s55p | true
            /waits 123m456p789s23s55p discards:9m5s    | false
            /waits 123m123p99s23s pon:999m discards:4s | true
            /waits 1133m5577p22s446z discards:east green riichi | true
            /waits 123m456p789s25s59p discards:4s      | false
            """)
    void anyWaitAmongTheDiscardsIsFuriten(String line, boolean furiten) {
        assertThat(player.json(line).path("furiten").toString()).isEqualTo(Boolean.toString(furiten));
    }

    @Test
    void furitenNamesTheDiscardAndLeavesTsumo() {
        assertThat(player.reads(PINFU + " discards:9m4s"))
                .contains("you discarded 4s", "Tsumo still wins")
                .doesNotContain("ron 1000");
        assertThat(player.error("/riichi 123m456p789s23s55p +1s ron discards:9m4s"))
                .isEqualTo("furiten");
        assertThat(player.error(player.press("/riichi 123m456p789s23s55p +1s discards:9m4s", "Tsumo")))
                .isEmpty();
    }

    @Test
    void discardsAndIndicatorsComeOffTheCounts() {
        assertThat(player.json(PINFU + " discards:444s dora:4s1s")
                        .path("useful")
                        .toString())
                .isEqualTo("{\"1s\":3,\"4s\":0}");
        assertThat(player.error(PINFU + " discards:555p")).isEqualTo("too-many-copies");
    }

    @Test
    void aDiscardThatWouldLeaveTheHandFuritenIsMarked() {
        JsonNode answer = player.json("/waits 123m456p245s33z999s discards:6s");

        assertThat(answer.at("/discards/2s/furiten").asBoolean()).isTrue();
        assertThat(answer.at("/discards/5s/furiten").asBoolean(true)).isFalse();
    }

    @Test
    void eachWaitIsAButtonThatScoresIt() {
        assertThat(player.press(HALF_YAKU, "+1s")).isEqualTo("/riichi 123m 123p 99s 23s pon:999m +1s ron rules:tenhou");
        assertThat(player.error(player.press(HALF_YAKU, "+4s"))).isEqualTo("no-yaku");
        assertThat(player.press(PINFU + " discards:4s", "+1s")).contains("+1s tsumo");
        assertThat(Player.REFEREE.amend(player.press(PINFU, "+1s"), "wait:4s")).contains(player.press(PINFU, "+4s"));
    }

    @Test
    void aFuritenHandWhoseOnlyYakuIsARonCannotWin() {
        assertThat(player.reads("/waits 123m456p23s55p chi:789s houtei discards:1s"))
                .startsWith("Ready (tenpai) on 1s or 4s, but with no yaku it cannot win");
    }

    @ParameterizedTest
    @ValueSource(strings = {PINFU, "/waits 23s55p", "/riichi 123m456p789s23s55p +1s"})
    void thePictureFramesEachDiscardThatCausesFuriten(String line) {
        assertThat(goldIn(player.sees(line + " discards:9m4s1s")))
                .isGreaterThan(goldIn(player.sees(line + " discards:9m4s7s")) + 500);
    }

    @Test
    void theBooksPictureOfFuritenFramesTheDiscard() {
        assertThat(goldIn(player.sees("/rules furiten"))).isGreaterThan(goldIn(player.sees("/rules tenpai")) + 500);
    }

    private static long goldIn(BufferedImage image) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(pixels)
                .filter(pixel -> pixel == Ink.GOLD.color().getRGB())
                .count();
    }
}
