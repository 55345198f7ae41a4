package dev.arbitro.game.mahjong.riichi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
            """)
    void readsAsThePlainLine(String said, String plain) {
        assertThat(player.json("/riichi " + HAND + said).path("ok").asBoolean()).isTrue();
        assertThat(player.json("/riichi " + HAND + said)).isEqualTo(player.json("/riichi " + HAND + plain));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ron 6s w riichi | double-riichi
            ron 6s, my pair is dora | dora:2
            won on the last tile 6s | haitei
            ron 6s, the dealer was in riichi | dealer riichi
            ron 6s, they declared riichi | ron 6s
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

    @Test
    void aGuessAtTheWaitsIsNoFourteenthTile() {
        assertThat(player.json("/waits " + HAND + "am I waiting on 6s?")).isEqualTo(player.json("/waits " + HAND));
    }
}
