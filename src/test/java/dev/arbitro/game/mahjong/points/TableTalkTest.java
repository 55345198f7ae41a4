package dev.arbitro.game.mahjong.points;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Player;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Values and questions as they are said at a riichi table. */
class TableTalkTest {
    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3/40 tsumo, 1 honba and a riichi stick | 3 40 tsumo honba:1 sticks:1
            3 40 with a honba and a stick | 3 40 honba:1 sticks:1
            yakuman tsumo da est quanto pagano gli altri? | yakuman tsumo dealer
            3 30 on the last tile | 3 30
            riichi tsumo on the last tile | riichi tsumo haitei
            3 30 da est tsumo | 3 30 tsumo dealer
            3 30 scartata da est | 3 30 ron non-dealer
            """)
    void readsAsThePlainLine(String said, String plain) {
        assertThat(player.json("/points " + said)).isEqualTo(player.json("/points " + plain));
    }

    @Test
    void theChoiceOfSeatIsInTheChatsLanguage() {
        assertThat(Player.ITALIAN.outcome("/points 6 han da est ron").reply().actions().stream()
                        .flatMap(List::stream)
                        .map(action -> action.label().plain(Language.IT)))
                .contains("Est", "non Est");
    }

    @Test
    void aWinWithNoTilesThatNamesItsRiichiIsOfferedToPointsOnce() {
        assertThat(player.json("/riichi riichi tsumo pinfu dora 1").has("choices"))
                .isFalse();
        assertThat(player.fix("/riichi riichi tsumo pinfu dora 1")).isEqualTo("/points riichi tsumo pinfu dora 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/waits", "/waits mcr"})
    void theDiscardOfAQuestionIsNoRon(String command) {
        assertThat(player.outcome(command + " 123m456p789s11234z what should I discard")
                        .reply()
                        .commandLine())
                .contains(command + " 123m 456p 789s 11234z");
    }

    @Test
    void theTableDoesNotRepeatItsTitle() {
        assertThat(player.reads("/points 3 30 tsumo"))
                .containsOnlyOnce("the dealer pays 2000")
                .contains("collects 4000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/points mcr mixed straight, all chows, 12 points", "/riichi 123m456p789s23s55p +4s ura:2"})
    void noButtonDropsANumber(String line) {
        assertThat(player.reads(line)).doesNotContain("Without");
        assertThat(player.fix(line)).matches(fix -> fix.isEmpty() || fix.contains("2"));
    }
}
