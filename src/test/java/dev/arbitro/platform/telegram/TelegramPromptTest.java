package dev.arbitro.platform.telegram;

import static dev.arbitro.testing.LoopbackTelegram.GROUP;
import static dev.arbitro.testing.LoopbackTelegram.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Call;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TelegramPromptTest extends TelegramFixture {

    private static final String NO_YAKU = "123m567p24s789s44z +3s";

    @BeforeEach
    void startBot() {
        start();
    }

    @Test
    void onlyTheLatestQuestionStandsAndNoneAfterTheRuling() {
        Call first = telegram.say(telegram.message(GROUP, 1, "/poker"));
        Call second = telegram.say(answer(first, 1, "As Ks"));
        telegram.say(telegram.message(GROUP, 1, "/shout fus"));
        awaitIdle();
        assertThat(telegram.standingPrompts()).containsExactly(second);

        telegram.say(answer(second, 1, "Qs Js Ts"));
        awaitIdle();
        assertThat(telegram.standingPrompts()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/cancel", "/shout fus"})
    void aQuestionThatIsCancelledOrReplacedGoesEvenAfterARestart(String command) {
        telegram.say(telegram.message(GROUP, 1, "/shout"));
        Call others = telegram.say(telegram.message(GROUP, 2, "/shout"));
        services.stopBots();
        start();

        telegram.say(telegram.message(GROUP, 1, command));
        awaitIdle();

        assertThat(telegram.standingPrompts()).containsExactly(others);
    }

    @Test
    void aRefusedAnswerAsksAgain() {
        Call refusal = telegram.say(answer(telegram.say(telegram.message(GROUP, 1, "/shout")), 1, "zzz"));

        assertThat(refusal.at("/reply_markup/force_reply")).isEqualTo("true");
        assertThat(textOf(telegram.say(answer(refusal, 1, "fus")))).startsWith("1 word");
    }

    @Test
    void inAGroupARefusalWithAFixIsItselfThePrompt() {
        Call refusal = telegram.say(answer(telegram.say(telegram.message(GROUP, 1, "/riichi")), 1, NO_YAKU));
        awaitIdle();
        assertThat(telegram.standingPrompts()).containsExactly(refusal);
        assertThat(textOf(refusal)).contains("Try /riichi ");

        assertThat(textOf(telegram.say(answer(refusal, 1, "riichi")))).contains("1300");
        awaitIdle();
        assertThat(telegram.standingPrompts()).isEmpty();
    }

    @Test
    void inAGroupEachQuestionIsOneMessageWhoseLastLineOpensTheKeypad() {
        Call second = telegram.say(answer(telegram.say(telegram.message(GROUP, 1, "/poker")), 1, "As"));

        assertThat(repliesIn(GROUP)).hasSize(2);
        Call keypad =
                telegram.say(telegram.message(GROUP, 1, textOf(second).lines().reduce("", (first, last) -> last)));
        assertThat(telegram.tap(keypad, "K♠", 1).at("/show_alert")).isEqualTo("false");
        assertThat(textOf(telegram.await("/edit"))).contains("So far: A♠ K♠");
    }

    @Test
    void inAPrivateChatTheButtonsAloneWillDo() {
        telegram.say(1, "/riichi");

        Call refusal = telegram.say(1, NO_YAKU);
        awaitIdle();

        assertThat(refusal.body().findValuesAsText("callback_data")).isNotEmpty();
        assertThat(telegram.standingPrompts()).isEmpty();
        assertThat(textOf(telegram.say(1, NO_YAKU + " riichi"))).contains("1300");
    }
}
