package dev.arbitro.game.mahjong;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What players type instead of the manual's spelling: read where it is certain, else refused with the right one. */
class SlipsTest {
    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /waits 1m chi:6m 7m 8m                 | /waits 1m chi:678m
            /waits chi 4p, r5p, 6p 1m              | /waits 1m chi:406p
            /waits pon E E E S                     | /waits 2z pon:111z
            /waits 1m; kan: 🀄 🀄 🀄 🀄; pon:白 白 白 | /waits 1m kan:7777z pon:555z
            /hand ankan:s1 s1 s1 s1 s2             | /hand ankan:1111s 2s
            /mahjong 1112345678999+1               | /mahjong 11112345678999
            /mahjong 1️⃣1️⃣12345678999               | /mahjong 1112345678999
            /points 3,30                           | /points 3 30
            /points dealer 3-30                    | /points 3 30 dealer
            /points 3HAN30fu                       | /points 3 30
            /points 4 30 rules:M.League            | /points 4 30 rules:mleague
            """)
    void aCertainSpellingIsRead(String typed, String plain) {
        assertThat(player.error(typed)).isEmpty();
        assertThat(player.json(typed)).isEqualTo(player.json(plain));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /waits pon:5z 55z 1m                       | bad-meld      | pon:5z is not a pon
            /waits chi:1m 2m 4m 1s                     | bad-meld      | chi:1m 2m 4m is not a chi
            /points 5 sticks:1,100                     | bad-option    | not 1,100
            /points 4 30 ema                           | bad-option    | write rules:ema
            /riichi 123m456p789s11122z wrc             | bad-option    | write rules:wrc
            /riichi 123m456p789s1112z ron:2z           | bad-option    | write just ron, and the winning tile
            /riichi 123m456p789s11122z riichi:yes      | bad-option    | write just riichi
            /riichi 123m456p789s11122z 2 dora 1 honba  | bad-tile      | after its word: dora:2
            /riichi 123m456p789s11122z chankan         | contradiction | I took the last tile typed
            """)
    void aSlipIsRefusedWithItsRemedy(String typed, String error, String sentence) {
        assertThat(player.error(typed)).isEqualTo(error);
        assertThat(player.reads(typed)).contains(sentence);
    }
}
