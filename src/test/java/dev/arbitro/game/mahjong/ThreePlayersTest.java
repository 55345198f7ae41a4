package dev.arbitro.game.mahjong;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreePlayersTest {
    private static final String HAND = "/riichi 999m456p789s23s55p +1s ";

    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            riichi dora:1m sanma               | {"riichi":1,"dora":3}
            riichi dora:1m                     | {"riichi":1}
            riichi kita:2 dora:3z ura:3z       | {"riichi":1,"dora":2,"ura-dora":2,"kita":2}
            riichi kita                        | {"riichi":1,"kita":1}
            rinshan 1 kita in tre              | {"menzen-tsumo":1,"rinshan":1,"kita":1}
            riichi 3 players rules:majsoul     | {"riichi":1}
            """)
    void kitaAndTheDoraAfterOneOfCharacters(String words, String yaku) {
        assertThat(player.json(HAND + words).path("yaku").toString()).isEqualTo(yaku);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mangan tsumo players:3          | 6000
            mangan tsumo dealer sanma       | 8000
            mangan tsumo giocatori:3 honba:2 | 6400
            3 30 honba:1 sanma              | 4100
            3 30 honba:1 kita:1             | 4100
            3 30 honba:1 players:4          | 4200
            riichi tsumo pinfu kita:2       | 6000
            """)
    void theAbsentPlayersShareIsLost(String text, int total) {
        assertThat(player.json("/points " + text).path("total").asInt()).isEqualTo(total);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /riichi 234m456p789s23s55p +1s riichi players:3   | bad-tile
            /waits 19m456p789s23s55p0m sanma                  | bad-tile
            /riichi 999m456p789s23s55p +1s sanma dora:2m      | bad-tile
            /riichi 456p789s23s55p chi:123p +1s players:3     | contradiction
            /riichi 999m456p789s23s55p +1s seat:N sanma       | contradiction
            /riichi 999m456p789s23s55p +1s sanma rules:ema    | contradiction
            /riichi 999m456p789s23s55p +1s kita:1 players:4   | contradiction
            /riichi 999m456p789s23s55p +1s kita:1 chiihou     | contradiction
            /riichi 999m456p789s23s44z +1s riichi kita:3      | too-many-copies
            /riichi 999m456p789s23s55p +1s kita:2             | no-yaku
            /riichi 999m456p789s23s55p +1s players:2          | bad-option
            /points 3 30 wrc sanma                            | contradiction
            /points sanshoku sanma                            | contradiction
            """)
    void whatAGameOfThreeLacksIsRefused(String line, String error) {
        assertThat(player.error(line)).isEqualTo(error);
    }

    @Test
    void tilesThatAreNotInPlayAreNeverUseful() {
        String line = "/waits 19m456p789s111z22z";

        assertThat(player.json(line).path("useful").has("2m")).isTrue();
        assertThat(player.json(line + " sanma").path("useful").toString()).isEqualTo("{\"1m\":3,\"9m\":3,\"2z\":2}");
    }

    @Test
    void aChatWhoseRulesHaveNoGameForThreePlaysItUnderTenhou() {
        assertThat(player.withSetting("rules", "ema")
                        .json(HAND + "riichi sanma")
                        .path("rules")
                        .asText())
                .isEqualTo("tenhou");
    }

    @Test
    void theReplyNamesOneOtherPlayerAndNoNorthSeat() {
        String line = HAND + "tsumo sanma seat:W";

        assertThat(player.reads(line)).startsWith("1 han 30 fu: the dealer pays 500, the other 300\n");
        assertThat(player.press(line, "South seat")).contains("seat:S", "players:3");
    }
}
