package dev.arbitro.game.mahjong.singlesuit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MahjongCommandTest {
    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @ValueSource(strings = {"11112345678999", "999 876 543 211 11", "[1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9]"})
    void aHandIsScoredByItsBestReading(String digits) {
        assertThat(player.json("/mahjong " + digits).toString()).isEqualTo("""
                {"ok":true,"score":6,"sets":["111","123","456","789"],"pair":"99","conditions":["flush","straight"]}""");
    }

    @Test
    void theReplyListsTheConditionsAndTheNextBestReading() {
        assertThat(player.reads("/mahjong 11122233355599")).isEqualTo("""
                7 points: 111 222 333 555 99
                5 Flush · one suit
                2 All triplets · four triplets
                The next best reading, 123 123 123 555 99, scores 6.""");
    }

    @Test
    void thirteenTilesWaitButNeverOnAFifthCopy() {
        assertThat(player.json("/mahjong 1112223334449").path("waits").toString())
                .isEqualTo("{\"9\":7}");
        assertThat(player.reads("/mahjong 1111444777999"))
                .isEqualTo("No tile completes this hand\nThe shape would also take 1, but the hand holds all four.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            11113335557779  | incomplete-hand | 1 → 9 (7 points)
            11224455778899  | incomplete-hand | Seven pairs is no hand
            11114444777799  | incomplete-hand | No single swap
            1234            | tile-count      | I count 4 tiles
            1203            | bad-tile        | 0 is not a tile
            12x3            | bad-tile        | x is not a tile
            22222 0         | too-many-copies | a fifth 2
            123 tsumo       | bad-option      | with tsumo here
            123m9z          | bad-tile        | the answer of /riichi
            """)
    void refusalsExplain(String text, String error, String message) {
        assertThat(player.error("/mahjong " + text)).isEqualTo(error);
        assertThat(player.reads("/mahjong " + text)).contains(message);
    }

    @Test
    void tilesWithSuitsAreAnsweredAsRiichi() {
        String hand = "123m456p23s33z999s +4s tsumo";

        assertThat(player.json("/mahjong " + hand)).isEqualTo(player.json("/riichi " + hand));
        assertThat(player.reads("/mahjong " + hand)).endsWith("this is the answer of /riichi.");
        assertThat(player.press("/mahjong " + hand, "Riichi")).startsWith("/riichi ");
    }

    @Test
    void suggestionsCountTilesAndFinishAReadyHand() {
        assertThat(player.suggestions("mahjong", "111234")).containsExactly("111234 ⟨6 of 14 tiles⟩");
        assertThat(player.suggestions("mahjong", "1112223334449"))
                .contains("11122233344499 ⟨7 points: 111 222 333 444 99⟩");
    }
}
