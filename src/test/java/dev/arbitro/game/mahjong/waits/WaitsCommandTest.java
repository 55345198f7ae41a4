package dev.arbitro.game.mahjong.waits;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WaitsCommandTest {
    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            123m456p23s33z999s           | 0 | {"1s":4,"4s":4}
            1144m2288p3399s5z            | 0 | {"5z":3}
            119m19p19s123456z            | 0 | {"7z":4}
            46p11z                       | 0 | {"5p":4}
            46p11z chi:340p              | 0 | {"5p":3}
            7z                           | 0 | {"7z":3}
            89m11z ankan:7777m           | 1 | {"8m":3,"9m":3,"1z":2}
            """)
    void aWaitingHandHasItsShantenAndUsefulTiles(String hand, int shanten, String useful) {
        JsonNode answer = player.json("/waits " + hand);

        assertThat(answer.path("shanten").asInt()).isEqualTo(shanten);
        assertThat(answer.path("useful").toString()).isEqualTo(useful);
    }

    @ParameterizedTest
    @ValueSource(strings = {"7777p123m456s111z", "7p123m456s111z pon:777p"})
    void aHandThatNeedsAFifthCopyIsNotReady(String hand) {
        assertThat(player.reads("/waits " + hand)).startsWith("1-shanten").contains("7p, but the hand holds all four");
    }

    @Test
    void discardsComeBestFirst() {
        assertThat(player.reads("/waits 123m456p245s33z999s")).startsWith("""
                Discard 2s: ready (tenpai), with 8 useful tiles
                Discards that leave it ready (tenpai)
                2s → 3s or 6s (8 tiles)
                5s → 3s (4 tiles)""");
    }

    @Test
    void aDiscardedCopyIsNoLongerToBeHad() {
        JsonNode answer = player.json("/waits 55p");

        assertThat(answer.toString()).isEqualTo("""
                {"ok":true,"shanten":-1,"discards":{"5p":{"shanten":0,"useful":{"5p":2}}}}""");
        assertThat(player.reads("/waits 55p")).startsWith("Complete").contains("4 more melds");
    }

    @ParameterizedTest
    @CsvSource({"123m, tile-count", "pon:111z, tile-count", "123456789m123456p1z, tile-count", "1m pinfu, bad-option"})
    void otherTextsAreRefused(String text, String error) {
        assertThat(player.error("/waits " + text)).isEqualTo(error);
    }
}
