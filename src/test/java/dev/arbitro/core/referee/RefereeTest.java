package dev.arbitro.core.referee;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Json;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Usage;
import dev.arbitro.core.builtin.Builtins;
import dev.arbitro.core.text.Language;
import dev.arbitro.picture.Canvas;
import dev.arbitro.testing.FaultyGame;
import dev.arbitro.testing.Player;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefereeTest {

    private final Player player = Player.ENGLISH;

    static List<Usage> usages() {
        return Player.REFEREE.listed();
    }

    @ParameterizedTest
    @MethodSource("usages")
    void everyExampleGetsARulingAndEverySummaryFitsAMenu(Usage usage) {
        for (Player speaker : List.of(Player.ENGLISH, Player.ITALIAN)) {
            for (String example : usage.examples()) {
                assertThat(speaker.outcome(usage.line(example))).as(example).isNotInstanceOf(Refusal.class);
            }
            assertThat(usage.summary().plain(speaker.request().language())).hasSizeBetween(1, 100);
            assertThat(usage.optionSummary().plain(speaker.request().language()))
                    .hasSizeBetween(1, 100);
            List<String> shown = usage.shownExamples().stream()
                    .map(example -> example.plain(speaker.request().language()))
                    .toList();
            assertThat(shown).noneMatch(line -> speaker.outcome(line) instanceof Refusal);
            assertThat(speaker.reads("/help all")).contains(shown.get(0));
            assertThat(speaker.reads("/help /" + usage.name() + " all")).contains(shown);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "POINTS 3 30 HONBA:1",
                "  /points   3\t30 honba: 1 ",
                "/points\u00A03\u300030 honba=1?",
                "／ｐｏｉｎｔｓ ３ ３０ ｈｏｎｂａ：１。",
                "/points \u200B3 3\u200B0 honba : 1.",
                "`/points 3 30 honba:1`",
                "/points ```3 30 honba:1```",
                "/points “3 30 honba:1”",
                "/points@arbitro_bot 3\uFE0F 30\nhonba:1",
                "/points 3 30 ⟨3900 points⟩ honba:1 private"
            })
    void phoneTypingChangesNothing(String line) {
        assertThat(player.json(line).path("total").asInt()).isEqualTo(4200);
    }

    @Test
    void theLiveReadingTellsWhatIsMissingButScoldsNoHalfTypedWord() {
        assertThat(player.suggestions("showdown", "board:KsKd8h8c2d Anna:Ah").get(0))
                .contains("⟨");
        assertThat(player.suggestions("shout", "fus pri"))
                .containsExactly("fus pri", "fus private ⟨1 word: FUS (Unrelenting Force)⟩");
    }

    @Test
    void aCommandWithNoTextShowsItsHelp() {
        assertThat(player.reads("/mahjong")).isEqualTo(player.reads("/help mahjong"));
        assertThat(player.reads("/start from-a-link")).startsWith("Hello!").contains("/shout fusrodah");
    }

    @Test
    void anUnknownCommandSuggestsTheNearest() {
        assertThat(player.json("/mahjnog 11112345678999").path("message").asText())
                .isEqualTo("There is no command /mahjnog. Did you mean /mahjong? Try /mahjong 11112345678999");
        assertThat(player.error("/help backgammon")).isEqualTo("unknown-command");
        assertThat(player.error("")).isEqualTo("unknown-command");
    }

    @Test
    void theLimitIsAThousandCharactersOfText() {
        assertThat(player.error("/shout fus" + "-".repeat(997))).isEmpty();
        assertThat(player.error("/shout fus" + "🐉".repeat(997))).isEmpty();
        assertThat(player.error("/shout fus" + "-".repeat(998))).isEqualTo("too-long");
        assertThat(player.error("x".repeat(5000))).isEqualTo("too-long");
    }

    @Test
    void handDrawsTilesOrCardsAndSaysWhenItCouldBeEither() {
        assertThat(player.sees("/hand 123m456p pon:777z").getWidth()).isEqualTo(Canvas.WIDTH);
        assertThat(player.reads("/hand AsKd")).contains("A♠");
        assertThat(player.outcome("/hand 2s3s").reply().notes()).hasSize(1);
        assertThat(player.error("/hand AsKx")).isEqualTo("bad-card");
        assertThat(player.error("/hand 123m8z")).isEqualTo("bad-tile");
    }

    @ParameterizedTest
    @CsvSource({
        "lang:fr, bad-option",
        "colour:red, bad-option",
        "rules:, bad-option",
        "rules:ema rules:wrc, contradiction",
        "'Lang = IT, rules ema', ''"
    })
    void settingsAreChecked(String text, String error) {
        assertThat(player.error("/settings " + text)).isEqualTo(error);
    }

    @Test
    void aBugHalfwayThroughTheJsonLeavesOneWholeError() {
        Outcome broken = Builtins.refereeFor(List.of(new FaultyGame().game())).rule("/essay 1", player.request());
        Json json = new Json().add(player.outcome("/shout fus"), Language.EN).add(broken, Language.EN);

        assertThat(new String(json.bytes(), UTF_8).lines())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("{\"ok\":true").endsWith("}"),
                        second -> assertThat(second).startsWith("{\"ok\":false,\"error\":\"internal-error\""));
    }
}
