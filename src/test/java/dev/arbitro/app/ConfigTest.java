package dev.arbitro.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.arbitro.core.text.Language;
import dev.arbitro.platform.discord.DiscordConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ConfigTest {

    @TempDir
    Path directory;

    @Test
    void theExampleWorksAsItIsAndWithEveryLineSwitchedOn() throws IOException {
        String example = Files.readString(Path.of("config/arbitro.example.conf"));
        assertThat(load(example, Map.of()).discord()).isEmpty();

        Config full = load(example.replaceAll("(?m)^#(\\w)", "$1"), Map.of());
        assertThat(full.discord().orElseThrow().shards()).contains(new DiscordConfig.Shards(0, 3, 8));
        assertThat(full.telegram().orElseThrow().webhook().orElseThrow().path()).isEqualTo("/telegram");
        assertThat(full.http().orElseThrow().getAddress().isLoopbackAddress()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(ConfigKey.class)
    void everyKeyIsInTheExampleAndTheManual(ConfigKey key) {
        assertThat(Path.of("config/arbitro.example.conf")).content(UTF_8).contains("#" + key.inFile() + " =");
        assertThat(Path.of("docs/configuration.md")).content(UTF_8).contains(key.inFile(), key.inEnvironment());
    }

    @Test
    void theEnvironmentOverridesTheFileUnlessItIsEmpty() throws IOException {
        Config config = load(
                "lang = it\nrate-limit = 5",
                Map.of("ARBITRO_LANG", "en", "ARBITRO_RATE_LIMIT", "", "ARBITRO_TOKEN", "x"));

        assertThat(config.language()).isEqualTo(Language.EN);
        assertThat(config.rateLimit()).isEqualTo(5);
        assertThat(config.warnings()).singleElement().asString().contains("ARBITRO_TOKEN");
    }

    @Test
    void theFileMayComeFromNotepad() throws IOException {
        Config config = load("\uFEFFLang=\"it\"  # ours\r\n\r\n  data-dir = C:\\games\\new\u00A0\r\n", Map.of());

        assertThat(config.language()).isEqualTo(Language.IT);
        assertThat(config.dataDirectory()).hasToString("C:\\games\\new");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            discord.tokn = hunter2hunter2        | line 2: there is no key "discord.tokn"; did you mean discord.token?
            hunter2hunter2                       | line 2 is not of the form key = value
            telegram.token = hunter2 hunter2     | line 2: telegram.token takes the token alone
            database-url = mysql://hunter2       | database-url takes a URL
            lang = fr                            | lang takes en or it, not "fr"
            rate-limit = 6                       | line 2 sets rate-limit a second time
            http.port = 80000                    | http.port takes a port
            discord.shards = 4-3/8               | discord.shards takes a range
            discord.api-url = 127.0.0.1          | discord.api-url takes a URL
            telegram.api-url = http://h/prefix   | takes a URL with no path
            telegram.webhook-url = https://h/t   | also needs telegram.webhook-secret
            """)
    void aMistakeIsNamedAndNoSecretIsQuoted(String line, String message) {
        assertThatThrownBy(() -> load("rate-limit = 5\n" + line, Map.of()))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("hunter2");
    }

    private Config load(String file, Map<String, String> variables) throws IOException {
        Files.writeString(directory.resolve("arbitro.conf"), file);
        Map<String, String> environment = new HashMap<>(variables);
        environment.put("ARBITRO_CONFIG_DIR", directory.toString());
        return Config.load(environment);
    }
}
