package dev.arbitro.core.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.Usage;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.testing.Player;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that games share speak only of the one game that a chat plays. */
class OneGameHelpTest {
    @ParameterizedTest
    @CsvSource({
        "poker, riichi|mahjong|yaku|tiles|tessere|chanta|mcr",
        "mcr, riichi|poker|yaku|furiten|han|hong kong|hk",
        "hk, riichi|poker|yaku|furiten|han|mcr"
    })
    void noPageOfHelpNamesAnotherGame(String game, String foreign) {
        for (Player speaker : List.of(Player.ENGLISH, Player.ITALIAN)) {
            Player player = speaker.withSetting("games", game);
            StringBuilder pages = new StringBuilder(player.reads("blah blah")
                    + player.reads("/start")
                    + player.reads("/help")
                    + player.reads("/help general"));
            for (Usage usage : Player.REFEREE.listed(player.request().settings())) {
                pages.append('\n').append(player.reads("/help " + usage.name()));
            }

            assertThat(pages.toString().lines())
                    .filteredOn(line -> line.matches("(?i).*\\b(" + foreign + ")\\b.*"))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"poker", "riichi", "mcr", "hk"})
    void everyExampleGetsARulingAndEverySummaryFitsAMenu(String game) {
        for (Player speaker : List.of(Player.ENGLISH, Player.ITALIAN)) {
            Player player = speaker.withSetting("games", game);
            Language language = player.request().language();
            for (Usage usage : Player.REFEREE.listed(player.request().settings())) {
                assertThat(usage.summary().plain(language)).hasSizeBetween(1, 100);
                for (Text example : usage.shownExamples()) {
                    String line = example.plain(language);
                    assertThat(player.outcome(line)).as(line).isNotInstanceOf(Refusal.class);
                }
            }
        }
    }

    @Test
    void theWholeHelpStillSpeaksOfEveryGame() {
        assertThat(Player.ENGLISH.withSetting("games", "mcr").reads("/help table all"))
                .contains("riichi Anna");
    }

    @Test
    void aRefusalsExampleIsOfTheChatsGame() {
        assertThat(Player.ENGLISH.withSetting("games", "poker").reads("/hand blah"))
                .contains("/hand AsKd");
    }

    @Test
    void settingsListThoseOfTheShownGamesAndAnyThatWereChosen() {
        Player poker = Player.ENGLISH.withSetting("games", "poker");

        assertThat(poker.reads("/settings"))
                .contains("jokers:0", "zone:auto")
                .doesNotContain("kuitan", "hk-min", "rules:");
        assertThat(poker.withSetting("rules", "ema").reads("/settings")).contains("rules:ema");
        assertThat(poker.json("/settings").path("settings").has("kuitan")).isTrue();
    }
}
