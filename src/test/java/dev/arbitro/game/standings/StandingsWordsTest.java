package dev.arbitro.game.standings;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Club;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every word of a text is used or refused. */
class StandingsWordsTest {
    private final Club club = new Club()
            .after("result Ana 42300 Bruno 31000 Carla 18000 Dario 8700 date:2025-03-01")
            .after("/ledger", "buyin Anna Bruno 20; cashout Anna 40; end");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            forget poker confirm                     | bad-option
            forget confirm since:2026                | bad-option
            2025 forget confirm                      | bad-option
            forget 2025                              | bad-option
            forget Anna                              | bad-option
            forget confirm 4                         | bad-option
            remove forget confirm                    | contradiction
            remove poker 1                           | contradiction
            remove night 1                           | contradiction
            remove riichi 2                          | contradiction
            remove 1 since:2026-01-01                | contradiction
            remove 2 since:2025-01-01 until:2025     | contradiction
            remove 1 2                               | bad-option
            merge Ana Anna riichi                    | bad-option
            merge Ana Anna 2025                      | bad-option
            merge Ana Anna Maria                     | player-count
            merge Ana into Anna never                | bad-option
            remove 1 soon                            | bad-option
            remove 1 min:3                           | bad-option
            """)
    void aWordThatCannotBeUsedIsRefusedAndNoButtonDropsIt(String text, String error) {
        JsonNode answer = club.enter("/standings " + text);

        assertThat(answer.path("error").asText()).isEqualTo(error);
        assertThat(answer.has("fix")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"riichi 1", "game 1 until:2025", "poker 2", "night 2", "2 since:2026-01-01"})
    void aRemovalTakesWordsThatFitItsGame(String text) {
        assertThat(club.reads("/standings remove " + text)).contains("is removed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"riichi", "since:2025-01-01 until:2025-12-31"})
    void theyNarrowTheListOfGamesToRemove(String text) {
        assertThat(club.reads("/standings remove " + text)).contains("Game 1").doesNotContain("Game 2");
    }

    @Test
    void aButtonsFigureIsNeverAYear() {
        assertThat(club.reads("/standings forget confirm:2026")).startsWith("Erase this chat's 2 games");
    }
}
