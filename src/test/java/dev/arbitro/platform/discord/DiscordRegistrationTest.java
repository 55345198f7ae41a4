package dev.arbitro.platform.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiscordRegistrationTest extends DiscordFixture {

    @Test
    void theCommandsAreWithinDiscordsLimits() {
        start();
        JsonNode commands = discord.await("PUT .*/applications/42/commands").body();

        assertThat(commands.size()).isBetween(1, 100);
        for (JsonNode command : commands) {
            String name = command.get("name").asText();
            assertThat(command.path("options").size()).as(name).isLessThanOrEqualTo(25);
            assertThat(lengthOf(command)).as(name).isLessThanOrEqualTo(8000);
        }
    }

    /** Discord adds up the names and descriptions of a command and all its options, each in its longest translation. */
    private static int lengthOf(JsonNode part) {
        return longest(part, "name")
                + longest(part, "description")
                + part.path("options")
                        .valueStream()
                        .mapToInt(DiscordRegistrationTest::lengthOf)
                        .sum();
    }

    private static int longest(JsonNode part, String field) {
        return Stream.concat(
                        Stream.of(part.path(field)),
                        part.path(field + "_localizations").valueStream())
                .mapToInt(text -> text.asText().length())
                .max()
                .orElseThrow();
    }
}
