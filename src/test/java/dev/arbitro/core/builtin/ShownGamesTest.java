package dev.arbitro.core.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShownGamesTest {

    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            games:poker                      | poker
            games:poker,riichi               | riichi,poker
            games: riichi, poker lang:it     | riichi,poker
            games riichi and poker rules:ema | riichi,poker
            games:mahjong                    | single-suit,riichi,mcr,hk
            giochi:poker e urli              | poker,shout
            giochi:tutti                     | all
            games:mahjong poker shout        | all
            games:auto                       | all
            """)
    void theGamesAreAListInAnyOrder(String text, String stored) {
        assertThat(player.json("/settings " + text).at("/settings/games").asText())
                .isEqualTo(stored);
    }

    @ParameterizedTest
    @ValueSource(strings = {"games:chess", "games:poker,chess", "games:", "poker ema"})
    void nothingIsHiddenOnAGuess(String text) {
        assertThat(player.error("/settings " + text)).isEqualTo("bad-option");
    }

    @Test
    void aHiddenGameLeavesTheListOfTopicsButStillAnswers() {
        Player pokerClub = player.withSetting("games", "poker");

        assertThat(pokerClub.reads("/rules")).contains("kicker").doesNotContain("Pinfu");
        assertThat(pokerClub.error("/rules pinfu")).isEmpty();
        assertThat(pokerClub.error("/points 3 30")).isEmpty();
    }
}
