package dev.arbitro.platform.discord;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Call;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;

class DiscordTableTest extends DiscordFixture {
    private static final String START = "/table start Anna Bruno Carla Dario";

    @Test
    void theVerbsAreSubcommandsWithOneTextEach() {
        start();

        JsonNode table = StreamSupport.stream(
                        discord.await("PUT .*/commands").body().spliterator(), false)
                .filter(command -> command.get("name").asText().equals("table"))
                .findAny()
                .orElseThrow();

        assertThat(table.get("options")).hasSize(21).allSatisfy(verb -> {
            assertThat(verb.get("type").asInt()).isOne();
            assertThat(verb.get("options")).hasSize(1);
            assertThat(verb.at("/options/0/autocomplete").asBoolean()).isTrue();
        });
    }

    @Test
    void autocompleteOffersTheNamesWithoutTheVerb() {
        start();
        discord.say(ANNA, START);

        assertThat(discord.autocomplete(BRUNO, "/table ron Carla 3 30 from ")
                        .body()
                        .findValuesAsText("value"))
                .contains("Carla 3 30 from Bruno");
    }

    @Test
    void aSentenceGoesInSayAndItsMissingValueIsTappedIn() {
        start();
        discord.say(ANNA, START);

        Call recorded = discord.tap(ANNA, discord.say(ANNA, "/table say Bruno dealt into Carla"), "Mangan");

        assertThat(recorded.at("/data/content")).startsWith("Bruno pays 8000 to Carla");
    }

    @Test
    void anyoneRecordsInPlaceAndASecondPressIsToldPrivately() {
        start();
        Call question = discord.tap(BRUNO, discord.say(ANNA, START), "Draw");

        Call recorded = discord.tap(BRUNO, question, "Nobody");
        Call again = discord.tap(ANNA, question, "Nobody");

        assertThat(recorded.at("/type")).isEqualTo(UPDATE);
        assertThat(recorded.at("/data/content")).startsWith("Draw");
        assertThat(again.at("/type")).isEqualTo(MESSAGE);
        assertThat(again.at("/data/content")).contains("recorded nothing");
    }

    @Test
    void anyoneCanRecordARuling() {
        start();
        discord.say(ANNA, START);

        Call winner = discord.tap(BRUNO, discord.say(ANNA, HAND + " tsumo"), "Record this");

        assertThat(discord.tap(BRUNO, winner, "Anna").at("/data/content")).contains("each to Anna");
    }

    @Test
    void aRebuyIsTwoTapsByAnyoneAndCountsOnce() {
        start();
        Call question = discord.tap(BRUNO, discord.say(ANNA, "/ledger buyin Anna Bruno 20"), "Rebuy");

        assertThat(discord.tap(BRUNO, question, "Bruno +20").at("/data/content"))
                .startsWith("Bruno rebuys for 20");
        assertThat(discord.tap(ANNA, question, "Bruno +20").at("/data/content")).contains("recorded nothing");
    }

    @Test
    void theExportIsAttached() {
        start();
        discord.say(ANNA, "/table result Anna 50000 Bruno 35000 Carla 20000");

        assertThat(UTF_8.decode(discord.say(ANNA, "/standings export").files().get(0))
                        .toString())
                .contains("\"Anna\",1,50000,45");
    }
}
