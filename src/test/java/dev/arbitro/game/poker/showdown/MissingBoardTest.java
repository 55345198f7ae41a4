package dev.arbitro.game.poker.showdown;

import static dev.arbitro.testing.Player.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MissingBoardTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AhKh vs QsQd
            AhKh QsQd 8s8d
            Anna AhKh, Bruno QsQd
            Anna:AhKh:€12.50 Bruno:QsQd:€40 Carla:8s8d:€40
            AhKh:50 QsQd:80
            omaha8 AhKh4s5s vs QsQd8s8d
            AhJk vs QsQd deuces wild
            """)
    void theKeypadGoesOnFromAllThatWasTyped(String typed) {
        String board = "2♥ 7♥ 9♣ 3♦ J♥";
        String keypad = fixes(typed).get(1);

        assertThat(ENGLISH.reads(keypad)).contains("The board?");
        assertThat(ENGLISH.json(keypad + " " + board))
                .isEqualTo(ENGLISH.json("/showdown " + typed + " board " + board));
    }

    @Test
    void aFlopIsKeptAndTheOddsComeFirst() {
        assertThat(fixes("AhKh vs QsQd flop 2h7h9c"))
                .containsExactly("/odds AhKh vs QsQd flop 2h7h9c", "/pick showdown holdem A♥ K♥ Q♠ Q♦ 2♥ 7♥ 9♣");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AhKh vs QsQd dead:2c",
                "AhKh vs QsQd pot:30",
                "Anna:AhKh:50 Bruno:QsQd:50 Carla:fold:10",
                "AhKh vs AhQd",
                "AK vs QQ"
            })
    void noKeypadIsOfferedThatWouldLoseAPart(String typed) {
        assertThat(fixes(typed)).noneMatch(line -> line.startsWith("/pick"));
    }

    private static List<String> fixes(String typed) {
        return ((Refusal) ENGLISH.outcome("/showdown " + typed))
                .fixes().stream().map(Fix::line).toList();
    }
}
