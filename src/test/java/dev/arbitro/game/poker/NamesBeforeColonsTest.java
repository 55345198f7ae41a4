package dev.arbitro.game.poker;

import static dev.arbitro.testing.Player.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesBeforeColonsTest {

    @ParameterizedTest
    @ValueSource(strings = {"2_", "2_x", "_al_", "Anna_", "big_al", "big__al", "p1_x", "7up"})
    void aNameStaysWhole(String name) {
        assertThat(ENGLISH.json("/showdown board:5d7c9hTsJd " + name + ":AsAh:10 Bruno:KsKh:10")
                        .at("/winners/0")
                        .asText())
                .isEqualTo(name);
    }
}
