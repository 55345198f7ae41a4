package dev.arbitro.game.shout;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.shout.rules.Shout;
import dev.arbitro.game.shout.rules.WordOfPower;
import dev.arbitro.testing.Player;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShoutTest {

    private final Player player = Player.ENGLISH;

    @Test
    void everyOpeningOfEveryShoutCountsRight() {
        Set<String> inputs = new HashSet<>();
        for (Shout shout : Shout.values()) {
            for (int count = 1; count <= 3; count++) {
                String letters = Lexicon.spell(shout.words().subList(0, count)).replace(" ", "");
                inputs.add(letters);
                JsonNode answer = player.json("/shout " + letters);
                assertThat(answer.path("count").asInt()).as(letters).isEqualTo(count);
                assertThat(answer.path("shout").asText()).isEqualTo(Ids.of(shout));
                assertThat(Player.ITALIAN.reads("/shout " + letters)).startsWith(count + " parol");
            }
        }
        assertThat(inputs).hasSize(81);
    }

    @Test
    void everyOtherPairOfWordsIsRefusedForItsOwnReason() {
        List<WordOfPower> words = Stream.of(Shout.values())
                .flatMap(shout -> shout.words().stream())
                .toList();
        for (WordOfPower first : words) {
            for (WordOfPower second : words) {
                Shout shout = Shout.of(first);
                String expected = shout != Shout.of(second)
                        ? "mixed-shouts"
                        : shout.words().subList(0, 2).equals(List.of(first, second)) ? "" : "not-a-prefix";
                String line = "/shout " + first.spelling() + second.spelling();
                assertThat(player.error(line)).as(line).isEqualTo(expected);
            }
        }
    }

    @Test
    void theReplyGivesNameMeaningsAndCooldown() {
        assertThat(player.reads("/shout Fus, Ro!")).isEqualTo("""
                2 words: FUS RO (Unrelenting Force)
                Fus: Force
                Ro: Balance
                Cooldown: 20 seconds""");
    }

    @ParameterizedTest
    @ValueSource(strings = {"feim zii", "dur", "durnehviir"})
    void anUnknownCooldownIsNotMentioned(String words) {
        assertThat(player.reads("/shout " + words)).doesNotContain("Cooldown");
    }

    @ParameterizedTest
    @CsvSource({
        "FUUUS ROH DAH, fus ro dah",
        "fus rho daaaaaaaaaaahhhhhhhhh, fus ro dah",
        "goll haah, gol hah",
        "ruun, ''",
        "suh, su",
        "mid vurr shaaan, mid vur shaan",
        "hunnkaal, hun kaal",
        "fus ro da, ''",
        "fas, ''",
        "fus1, ''"
    })
    void onlyDrawnOutLettersAndAnExtraHAreForgiven(String typed, String spelling) {
        if (spelling.isEmpty()) {
            assertThat(player.error("/shout " + typed)).isEqualTo("unknown-shout");
        } else {
            assertThat(player.reads("/shout " + typed)).endsWith("It is spelled " + spelling + ".");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fusroviir | viir belongs to Summon Durnehviir, but fus ro begins Unrelenting Force. Try /shout fus ro dah
            rodah     | ro dah is not how Unrelenting Force begins: its words go fus ro dah. Try /shout fus ro dah
            yol tor   | yol tor is not made of whole words of power. The nearest shout is Fire Breath. Try /shout yol toor
            """)
    void refusalsExplain(String typed, String message) {
        assertThat(player.json("/shout " + typed).path("message").asText()).isEqualTo(message);
    }

    @Test
    void everyNameLooksItsShoutUp() {
        for (Shout shout : Shout.values()) {
            for (Language language : Language.values()) {
                assertThat(player.json("/shout " + Lexicon.name(shout).plain(language))
                                .path("shout")
                                .asText())
                        .isEqualTo(Ids.of(shout));
            }
        }
        assertThat(player.reads("/shout piega volonta")).contains("GOL HAH DOV");
    }

    @Test
    void aCourtesyIsNoWordOfPower() {
        assertThat(Player.ENGLISH.json("/shout fus ro dah please lol"))
                .isEqualTo(Player.ENGLISH.json("/shout fusrodah"));
    }

    @Test
    void theListHasThemAll() {
        assertThat(player.reads("/shout list").lines()).hasSize(28).contains("od ah viing Call Dragon");
    }

    @Test
    void suggestionsContinueWordsAndNames() {
        assertThat(player.suggestions("shout", "Fus"))
                .containsExactly(
                        "Fus ⟨1 word: FUS (Unrelenting Force)⟩",
                        "Fus ro dah ⟨3 words: FUS RO DAH (Unrelenting Force)⟩");
        assertThat(player.suggestions("shout", "fusr")).anyMatch(choice -> choice.startsWith("fusrodah "));
        assertThat(player.suggestions("shout", "unrel"))
                .startsWith("unrel")
                .anyMatch(choice -> choice.startsWith("unrelenting force "));
    }
}
