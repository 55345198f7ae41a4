package dev.arbitro.game.mahjong.riichi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A win as a player tells it, after its tiles. */
class CasualWinTest {
    private static final String HAND = "234m 567p 345s 78s 22p ";

    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            got the 6s myself | +6s tsumo
            tsumo 6s on the very last tile | +6s haitei
            ron 6s on the last tile | +6s houtei
            last tile 6s tsumo | +6s tsumo
            tsumo 6s, how much does the dealer pay? | +6s tsumo
            tsumo 6s, quanto paga il banco? | +6s tsumo
            ron 6s, the 5p is red | +6s aka 1
            ron 6s, il 5p è rosso | +6s aka 1
            6s tsumo, 2p is the dora | +6s tsumo dora:2
            ron 6s, 1p is the dora indicator | +6s dora:1p
            tsumo 6s, riichi, ura didn't hit | +6s tsumo riichi ura:0
            waiting on 6s 9s, ron 6s | +6s
            waiting on 6s | +6s
            ron 6s, forgot to riichi | +6s
            chiuso sul 6s | +6s
            discarded the 6s | +6s ron
            ron 6s, c'era un riichi sul tavolo | +6s sticks:1
            ron 6s, dora 4s and the 5p is red | +6s dora:4s aka 1
            ron 6s, dora 4s 5p 7z | +6s dora:4s5p7z
            ron 6s, 9m is the dora | +6s dora:0
            ron 6s, the dealer paid | +6s
            ron 6s off the dealer, riichi | +6s riichi
            """)
    void readsAsThePlainLine(String said, String plain) {
        assertThat(player.json("/riichi " + HAND + said).path("ok").asBoolean()).isTrue();
        assertThat(player.json("/riichi " + HAND + said)).isEqualTo(player.json("/riichi " + HAND + plain));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            345m 567p 345s 678s 44p ron 3m, red 5p, dora indicator is north | 45m 067p 345s
            345m 567p 345s 678s 44p ron 3m, the 5p is red, dora indicator is north | 45m 067p 345s
            345m 567p 345s 678s 44p ron 3m, cinque rosso di cerchi | 45m 067p 345s
            345m 567p 345s 678s 44p ron 3m, 5p e 5s sono rossi | 45m 067p 340s
            340m 567p 345s 678s 44p ron 3m, red 5s | 40m 567p 340s
            red 5s, 345m 567p 345s 678s 44p ron 3m | 45m 567p 340s
            345m 67p 345s 678s 44p ron 5p rosso | 345m 67p 345s 678s 44p +0p
            """)
    void theFiveThatIsNamedIsTheRedOne(String said, String read) {
        assertThat(player.json("/riichi " + said).path("ok").asBoolean()).isTrue();
        assertThat(player.press("/riichi " + said, "Tsumo")).contains(read);
    }

    @Test
    void noOtherFiveStandsInForOneThatTheHandLacks() {
        assertThat(player.error("/riichi 345m 567p 234s 678s 44p ron 3m, red 5s"))
                .isEqualTo("contradiction");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ron 6s w riichi | double-riichi
            ron 6s, my pair is dora | dora:2
            won on the last tile 6s | haitei
            ron 6s, the dealer was in riichi | dealer riichi
            ron 6s, they declared riichi | ron 6s
            ron 6s on the dealer's riichi | ron 6s riichi
            ron 6s off the dealer who was in riichi | ron 6s riichi
            ron 6s sul riichi del mazziere | ron 6s riichi
            ron 6s east was in riichi | seat:east riichi
            ron 6s, west declared riichi | seat:west
            ron sul 6s del mazziere | 6s dealer
            ron 6s, dora 4s, red 5p | dora:4s0p
            ron 6s, dealer had 2 honba | 6s, 2 honba
            ron 6s, lui era in riichi | riichi
            ron 6s, should I have declared riichi | ron 6s
            """)
    void asksWhereThereAreTwoReadings(String said, String offered) {
        assertThat(player.error("/riichi " + HAND + said)).isEqualTo("ambiguous");
        assertThat(player.json("/riichi " + HAND + said).path("choices").toString())
                .contains(offered);
    }

    @Test
    void aSecondTileDoesNotReplaceTheOneThatWasWonOn() {
        assertThat(player.error("/riichi " + HAND + "ron 6s, riichi, 2p")).isEqualTo("tile-count");
    }

    @ParameterizedTest
    @ValueSource(strings = {"am I waiting on 6s?", "can I win on 3s", "does 9s win?", "posso chiudere sul 9s?"})
    void aGuessAtTheWaitsIsNoFourteenthTile(String question) {
        assertThat(player.json("/waits " + HAND + question)).isEqualTo(player.json("/waits " + HAND));
    }
}
