package dev.arbitro.core.keypad;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.AnyText;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PickCommandTest {
    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /pick mahjong 1 1 1 1               | 1
            /pick riichi 3333m run              | 234m
            /pick riichi 123m 111m triplet      | 111m
            /pick riichi 345p red 567p          | Red 5
            /pick riichi 11p                    | Called
            /pick poker A♥                      | A♥
            /pick showdown holdem A♥ K♥ Q♠      | K♥
            /pick odds holdem A♥ K♥ Q♠ Q♦ 2♣    | + Player
            """)
    void whatCannotBeHeldIsNotOfferedAndChangesNothing(String line, String label) {
        assertThat(keysOf(line))
                .filteredOn(key -> key.label().plain(Language.EN).equals(label))
                .singleElement()
                .matches(key -> !key.isEnabled());
        assertThat(player.press(line, label)).isEqualTo(line);
    }

    @Test
    void aRefusalKeepsTheKeysSoThatTheHandCanBeMended() {
        String refused = player.press("/pick riichi 123m 567p 345s 789s 99p +4s", "Done ▸");

        assertThat(player.reads(refused)).contains("no yaku");
        assertThat(player.json(player.press(player.press(refused, "Riichi"), "Done ▸"))
                        .path("han")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void aTypedHandAfterPickIsRepaired() {
        assertThat(player.fix("/pick waits 2345666")).isEqualTo("/waits 2345666");
    }

    @Test
    void anItalianHandBelowTheUsualDeckCutsItLower() {
        assertThat(player.error("/pick showdown italian 6♥ 6♠ 7♥ 8♥ 9♥ A♠ A♥ K♠ Q♠ J♠ done"))
                .isEmpty();
        assertThat(player.reads("/pick showdown italian 6♥ 6♠ 7♥ 8♥ 9♥ A♠ A♥ K♠ Q♠ J♠ done"))
                .contains("wins");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mahjong", "riichi", "waits", "poker", "showdown", "odds"})
    void anyTapsKeepEveryLimitAndUndoTakesEachBack(String command) {
        Random random = new Random(command.hashCode());
        for (int hand = 0; hand < Effort.of(1, 3); hand++) {
            String line = "/pick " + command;
            for (int tap = 0; tap < 25 && player.outcome(line) instanceof KeypadPage; tap++) {
                AnyText.isRuledOnOrRefusedWithinEveryLimit(line, Language.values()[tap % 2]);
                List<Action> keys = keysOf(line).stream()
                        .filter(key -> key.isEnabled() && !key.change().matches("k:(undo|cancel|done)"))
                        .toList();
                if (keys.isEmpty()) {
                    break;
                }
                String next = Player.REFEREE
                        .amend(line, keys.get(random.nextInt(keys.size())).change())
                        .orElseThrow();
                assertThat(Player.REFEREE.amend(next, "k:undo")).contains(line);
                line = next;
            }
        }
    }

    private List<Action> keysOf(String line) {
        return player.outcome(line).reply().actions().stream()
                .flatMap(List::stream)
                .toList();
    }
}
