package dev.arbitro.game.poker.chop;

import static dev.arbitro.testing.Player.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChopCommandTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/chop Anna 5000 Bruno 3000 Carla 2000 prizes 100 60 40",
                "/icm Anna:5k, Bruno:3k, Carla:2k payouts:€100/€60/€40",
                "/chop prizes 100,60,40 Anna 5,000 Bruno 3,000 Carla 2,000",
                "/accordo Anna 5.000 Bruno 3.000 Carla 2.000 fiches premi 100-60-40",
                "/chop Anna 5k Bruno 3k Carla 2k pool 200 split 50/30/20",
                "/chop Anna 5mila Bruno 3mila Carla 2mila montepremi 200, 50% 30% 20%",
                "/chop Anna has 5000 chips, Bruno 3000, Carla 2000, paying 100/60/40",
                "Anna 5000 Bruno 3000 Carla 2000 prizes 100 60 40"
            })
    void oneDealIsReadHoweverItIsWritten(String line) {
        assertThat(ENGLISH.json(line))
                .hasToString("{\"ok\":true,\"icm\":{\"Anna\":76.79,\"Bruno\":65.5,\"Carla\":57.71},"
                        + "\"byChips\":{\"Anna\":80,\"Bruno\":64,\"Carla\":56}}");
    }

    @Test
    void theReplyWarnsOfAChipChopAboveFirstPrize() {
        assertThat(ENGLISH.reads("/chop Anna 9000 Bruno 500 Carla 500 prizes 60 40"))
                .contains("gives Anna more than first prize");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Anna 50 prizes 100                    | player-count  |
            Anna 50 Bruno 30 prizes 100 60 40     | player-count  |
            Anna 5 Bruno 3 pool 90 prizes 50 30   | contradiction |
            Anna 50 Bruno 30 prizes 60 100        | contradiction | /chop Anna 50 Bruno 30 prizes 100 60
            Anna 50 Bruno 30 Carla 0 prizes 100   | bad-player    | /chop Anna 50 Bruno 30 prizes 100
            Anna 50 Bruno 30 100 60               | bad-option    | /chop Anna 50 Bruno 30 prizes 100 60
            Anna 50 Bruno 30 przies 100 60        | bad-option    | /chop Anna 50 Bruno 30 prizes 100 60
            1 2 3 4 5 6 7 8 9 10 11 12 13 prizes 9 | player-count |
            """)
    void aFaultIsRefusedWithItsRepair(String text, String error, @Nullable String fix) {
        assertThat(ENGLISH.error("/chop " + text)).isEqualTo(error);
        assertThat(ENGLISH.fix("/chop " + text)).isEqualTo(fix == null ? "" : fix);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1st gets 200 2nd gets 100", "prizes first 200, second place 100", "al primo 200 al secondo 100"
            })
    void aPlaceIsNoPlayer(String prizes) {
        assertThat(Player.ENGLISH.json("/chop stacks Anna 40k Bruno 25k, " + prizes))
                .isEqualTo(Player.ENGLISH.json("/chop Anna 40k Bruno 25k prizes 200 100"));
    }
}
