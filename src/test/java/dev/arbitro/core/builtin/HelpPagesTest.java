package dev.arbitro.core.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.testing.Player;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelpPagesTest {

    /** A phone's screen, in characters. A row of buttons counts as a row. */
    private static final int COLUMNS = 40;

    private static final int ROWS = 26;

    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @ValueSource(strings = {"all", "poker", "mcr", "riichi,poker"})
    void theButtonsLeadToEveryCommandByPagesThatFitAPhone(String games) {
        SoftAssertions softly = new SoftAssertions();
        for (Player speaker : List.of(Player.ENGLISH, Player.ITALIAN)) {
            Player reader = speaker.withSetting("games", games);
            List<String> lines = new ArrayList<>(List.of("/start"));
            for (int next = 0; next < lines.size(); next++) {
                String line = lines.get(next);
                assertThat(reader.outcome(line)).as(line).isInstanceOf(Ruling.class);
                RenderedReply page = RenderedReply.withoutPicture(
                        reader.outcome(line).reply(), reader.request().language());
                softly.assertThat(line.endsWith(" all") ? 0 : rowsOf(page))
                        .as("%s", Player.read(page))
                        .isLessThanOrEqualTo(ROWS);
                assertThat(page.buttons()).as(line).hasSizeBetween(1, 5);
                page.buttons().stream()
                        .flatMap(List::stream)
                        .map(button -> reader.press(line, button.label()))
                        .filter(reached -> !lines.contains(reached))
                        .forEachOrdered(lines::add);
            }
            assertThat(lines)
                    .containsAll(Player.REFEREE.listed(reader.request().settings()).stream()
                            .map(usage -> "/help " + usage.name())
                            .toList());
        }
        softly.assertAll();
    }

    @Test
    void theRestOfACommandsHelpIsBehindAButton() {
        assertThat(player.reads("/help table")).contains("ron Carla").doesNotContain("uma:");
        assertThat(player.reads(player.press("/help table", "More")))
                .contains("ron Carla", "uma:")
                .isEqualTo(player.readsInFull("/help table"));
        assertThat(Player.ITALIAN.reads("/aiuto table tutto")).isEqualTo(Player.ITALIAN.readsInFull("/help table"));
        assertThat(player.press("/riichi", "More")).isEqualTo("/help riichi all");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/help", "/help all", "/start"})
    void aChatMeetsOnlyItsOwnGames(String line) {
        assertThat(player.withSetting("games", "poker").reads(line))
                .contains("/poker", "/settings games:all")
                .doesNotContain("/mahjong", "/mcr", "/table", "/shout");
        assertThat(player.withSetting("games", "mcr").reads(line))
                .contains("/mcr")
                .doesNotContain("/riichi", "/hk", "/poker");
        assertThat(player.reads(line)).contains("/mahjong", "/riichi", "/mcr", "/hk", "/poker", "/shout");
    }

    @Test
    void choosingAKindOfMahjongHidesItsRivalsUntilAllAreAskedFor() {
        Player club = player.withSetting("mahjong", "mcr");

        assertThat(Player.REFEREE.listed(club.request().settings()))
                .map(Usage::name)
                .contains("mcr", "waits", "table", "poker")
                .doesNotContain("riichi", "hk");
        assertThat(club.withSetting("games", "all").reads("/help")).contains("/riichi", "/hk");
    }

    /** A gap comes before each block and before the command line. */
    private static int rowsOf(RenderedReply page) {
        int text = Player.read(page)
                .lines()
                .mapToInt(line -> (line.length() + COLUMNS - 1) / COLUMNS)
                .sum();
        return text + page.blocks().size() + 2 + page.buttons().size();
    }
}
