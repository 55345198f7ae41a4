package dev.arbitro.platform.discord;

import static dev.arbitro.testing.LoopbackDiscord.isEphemeral;
import static dev.arbitro.testing.LoopbackDiscord.titleOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.StyledLine;
import dev.arbitro.core.text.Text;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.LoopbackDiscord.Seat;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who sees a reply, and how it reads. */
class DiscordShowingTest extends DiscordFixture {

    private static final String RESULT = "/table result Anna 40000 Bruno 25000 Carla 25000 Dario 10000 rules:wrc";

    @BeforeEach
    void startBot() {
        start();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/ledger buyin Bruno 57", "/table start Anna Bruno Carla", RESULT, "/settings rules:ema"})
    void aChangeIsPublicEvenIfAskedForInPrivate(String line) {
        Call answer = discord.say(new Seat(1, 300, true, "en-US"), line + " private");

        assertThat(isEphemeral(answer)).isFalse();
        assertThat(answer.body().toString()).doesNotContain("private");
    }

    @Test
    void aPrivateBoardAsksInPrivateAndConfirmsInPublic() {
        discord.say(ANNA, "/ledger buyin Anna Bruno 20");
        Call board = discord.say(ANNA, "/ledger show private");
        Call question = discord.tap(ANNA, board, "Rebuy");
        ((ObjectNode) question.body().get("data")).set("flags", board.body().at("/data/flags"));

        Call confirmation = discord.tap(ANNA, question, "Bruno +20");

        assertThat(isEphemeral(board)).isTrue();
        assertThat(question.at("/type")).isEqualTo(UPDATE);
        assertThat(confirmation.at("/type")).isEqualTo(MESSAGE);
        assertThat(isEphemeral(confirmation)).isFalse();
        assertThat(titleOf(confirmation)).isEqualTo("Bruno rebuys for 20");
    }

    @Test
    void placesAreNoListForDiscordToRenumber() {
        for (String line : List.of(RESULT, "/standings")) {
            assertThat(discord.say(ANNA, line).at("/data/embeds/0/description"))
                    .contains("\n1\\. Anna", "\n2\\. Bruno", "\n2\\. Carla", "\n4\\. Dario");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"12. a;12\\. a", "'  - a';'  \\- a'", "# a;\\# a", "> a;\\> a", "2.50 a;2.50 a", "-5 a;-5 a"})
    void onlyWhatWouldOpenABlockIsEscaped(String line, String marked) {
        assertThat(Markdown.of(StyledLine.of(Text.of(line), Language.EN))).isEqualTo(marked);
    }

    @Test
    void theHeadlineIsShownOnce() {
        assertThat(discord.say(ANNA, RESULT).body().toString()).containsOnlyOnce("Result recorded");
    }

    @Test
    void aRefusedFileIsExplained() {
        discord.say(ANNA, RESULT);
        discord.fail("/callback", 1, 413);

        Call answer = discord.say(ANNA, "/standings export");

        assertThat(titleOf(answer)).startsWith("I couldn't send the file");
        assertThat(answer.files()).isEmpty();
    }
}
