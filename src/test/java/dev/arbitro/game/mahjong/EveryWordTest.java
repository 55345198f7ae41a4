package dev.arbitro.game.mahjong;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Action;
import dev.arbitro.game.mahjong.riichi.RiichiCommand;
import dev.arbitro.testing.Player;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each word of a mahjong text is applied or refused. */
class EveryWordTest {
    private static final String HAND = "/riichi 345m567p23488s67m +8m ";

    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            riichi never tsumo          | riichi ron
            not ron                     | tsumo
            didn't have riichi          | ron
            wasn't the dealer           | non-dealer
            I'm not east                | non-dealer
            riichi ippatsu:no tsumo:no  | riichi ron
            riichi no ippatsu no dora   | riichi
            no ura                      | ron
            kiriage no riichi           | kiriage:on
            kiriage:on dealer           | dealer kiriage:on
            seat:W riichi               | riichi seat:W
            east round south seat       | round:E seat:S
            south 2, 1 honba            | round:S honba:1
            round south 2 dora          | round:S dora:2
            dora 2 honba 1              | dora:2 honba:1
            riichi 2 riichi sticks      | riichi sticks:2
            dora 7s 2m                  | dora:7s2m
            the dealer dealt in         | ron non-dealer
            ha scartato est             | ron non-dealer
            riichi but not ippatsu      | riichi
            """)
    void aPhraseIsApplied(String typed, String plain) {
        assertThat(player.error(HAND + typed)).isEmpty();
        assertThat(player.json(HAND + typed)).isEqualTo(player.json(HAND + plain));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"no wait tsumo", "no riichi or tsumo", "not south", "no tanyao", "riichi off", "except dora 2"})
    void aNegationThatCannotBeAppliedIsRefused(String typed) {
        assertThat(player.error(HAND + typed)).isEqualTo("bad-option");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7700         | 3 han 60 fu ron non-dealer; 4 han 30 fu ron non-dealer; 2 han 80 fu ron dealer; 3 han 40 fu ron dealer
            2000/4000    | mangan tsumo non-dealer
            48000 ron    | yakuman ron dealer
            8300 honba 1 | mangan ron non-dealer; mangan tsumo non-dealer
            """)
    void aPaymentListsTheHandsThatMakeIt(String payment, String hands) {
        assertThat(player.json("/points " + payment).path("hands"))
                .map(JsonNode::asText)
                .containsExactly(hands.split("; ", -1));
    }

    @Test
    void aPaymentThatNoHandMakesIsRefused() {
        assertThat(player.error("/points 7500 ron")).isEqualTo("bad-option");
    }

    @Test
    void aSizeThatTheNamedYakuDoNotReachIsKept() {
        assertThat(player.fix("/points riichi chiitoi 4 han")).isEqualTo("/points 4 han 25 fu ron");
    }

    @Test
    void anUnfinishedHandGoesOnWithTheKeypad() {
        assertThat(player.fix("/riichi 123406m 55p pon 7z")).isEqualTo("/pick riichi 123m 456m red 55p 777z called");
    }

    @Test
    void aButtonTakesTheIndicatorAsTheDoraItself() {
        RiichiCommand riichi = new RiichiCommand();
        String text = "345m567p23488s67m +8m dora:8s";
        Action button = riichi.rule(Input.of(text), player.request()).reply().actions().stream()
                .flatMap(List::stream)
                .filter(action -> action.change().startsWith("dora-shown"))
                .findAny()
                .orElseThrow();

        assertThat(riichi.amend(Input.of(text), button.change()))
                .contains("345m 567p 23488s 67m +8m dora-indicator:7s");
    }
}
