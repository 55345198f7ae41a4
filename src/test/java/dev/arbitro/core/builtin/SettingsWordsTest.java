package dev.arbitro.core.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Effect;
import dev.arbitro.core.Settings;
import dev.arbitro.testing.Club;
import dev.arbitro.testing.Player;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsWordsTest {
    private final Player admin = new Club().preview();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "uma:15 5",
                "start 25000 5",
                "rules:ema 7",
                "rules:ema maybe",
                "zone:Atlantis",
                "min:many",
                "not locked",
                "server",
                "money:all"
            })
    void aStrayWordOrFigureSavesNothing(String text) {
        assertThat(admin.json("/settings " + text).path("error").asText()).isEqualTo("bad-option");
    }

    @ParameterizedTest
    @CsvSource({
        "money:server, money, server",
        "soldi canale, money, channel",
        "ema please, rules, ema",
        "fuso roma, zone, Europe/Rome",
        "zone:america/los_angeles, zone, America/Los_Angeles",
        "by:average, by, average",
        "chip 5, chip, 5"
    })
    void aSettingIsSavedByItsId(String text, String key, String id) {
        assertThat(admin.outcome("/settings " + text).effect())
                .contains(new Effect.SaveSettings(new Settings(Map.of(key, id))));
    }
}
