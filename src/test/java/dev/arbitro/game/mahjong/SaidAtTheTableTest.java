package dev.arbitro.game.mahjong;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a player has settled is not asked again, and what they have left open is. */
class SaidAtTheTableTest {

    private final Player player = Player.ENGLISH;

    @Test
    void daEstIsAsEastOrOffEast() {
        assertThat(Player.ITALIAN.error("/points 1 han 30 fu ron da est")).isEqualTo("ambiguous");
        assertThat(Player.ITALIAN.json("/points 1 han 30 fu ron da est").path("choices"))
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pescata da solo il 3m", "tsumo dealer 3m"})
    void aTileNamedAgainIsTheWinningOne(String words) {
        assertThat(player.json("/riichi 555z 666z 777z 123m 99p " + words)
                        .path("winningTile")
                        .asText())
                .isEqualTo("3m");
    }

    @Test
    void anIndicatorIsNotOfferedAsTheDoraItself() {
        String hand = "/riichi 234m 567m 456p 88p 67s +5s riichi ";
        String pressed = player.press(hand + "dora:5p ura:3m", "5p is the dora itself");

        assertThat(pressed).contains("dora-indicator:4p");
        assertThat(changes(pressed)).contains("ura-shown:2m").noneMatch(change -> change.startsWith("dora-shown"));
        assertThat(changes(hand + "dora indicator 1m")).noneMatch(change -> change.startsWith("dora-shown"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /mcr 567m23p22299s chi:345m +4p chankan             | robbed-kong
            /hk 2279s pon:333z chi:456s chi:234s +8s chankan    | robbed-kong
            /mcr 567m23p22299s kan:3333m +4p rinshan            | replacement-tile
            /hk 2279s kan:3333z chi:456s chi:234s +8s rinshan   | replacement-tile
            /hk 2279s pon:333z chi:456s chi:234s +8s haitei     | last-draw
            /mcr 567m23p22299s chi:345m +4p houtei              | last-discard
            /hk 123m456p789s11z22z +2z tenhou                   | heavenly-hand
            /hk 123m456p789s11z22z +2z chiihou                  | earthly-hand
            """)
    void aWinThatSettlesItsWayHasNoButtonForTheOther(String line, String word) {
        assertThat(changes(line)).doesNotContain("ron", "tsumo");
        assertThat(player.outcome(line).reply().commandLine().orElseThrow()).contains(word);
        assertThat(player.json(line.replaceFirst("\\w+$", word))).isEqualTo(player.json(line));
    }

    @Test
    void meldsAreExplainedOnlyWhereTheyMatter() {
        assertThat(player.reads("/hk chi 123p chow 456p 789p 22p 45p +6p paga solo chi scarta"))
                .contains("faan")
                .doesNotContain("is melded");
        assertThat(player.reads("/hk 123p chow 456p 789p 22p 45p +6p")).contains("is melded");
    }

    private List<String> changes(String line) {
        return player.outcome(line).reply().actions().stream()
                .flatMap(List::stream)
                .map(action -> action.change())
                .toList();
    }
}
