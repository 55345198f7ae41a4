package dev.arbitro.platform.telegram;

import static dev.arbitro.testing.LoopbackTelegram.GROUP;
import static dev.arbitro.testing.LoopbackTelegram.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Call;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Text without a command, replies and repairs. */
class TelegramTypingTest extends TelegramFixture {

    @BeforeEach
    void startBot() {
        start();
    }

    @Test
    void aPrivateChatNeedsNoCommandAndIsNeverSilent() {
        assertThat(textOf(telegram.say(1, "fus ro dah"))).startsWith("3 words");
        assertThat(textOf(telegram.say(1, "AhKh vs QsQd 2c7d9h"))).contains("/odds ");
        assertThat(textOf(telegram.say(1, "good evening"))).contains("/help");
    }

    @Test
    void anInlineQueryNeedsNoCommand() {
        assertThat(telegram.inline("11112345678999").body().findValuesAsText("message_text"))
                .singleElement()
                .asString()
                .contains("6");
    }

    @Test
    void aReplyCorrectsARulingAndARemarkGetsSilence() {
        Call ruling = telegram.say(telegram.message(GROUP, 1, HAND));
        telegram.push("message", answer(ruling, 2, "well played"));

        assertThat(textOf(telegram.say(answer(ruling, 2, "dora 2"))))
                .contains("3900")
                .contains("dora:2");
        assertThat(repliesIn(GROUP)).hasSize(2);
    }

    @Test
    void aReplyToARefusalTriesItsCommandAgain() {
        Call refusal = telegram.say(telegram.message(GROUP, 1, "/punti banana"));

        assertThat(textOf(telegram.say(answer(refusal, 1, "3 30")))).contains("3900");
    }

    @Test
    void aFixIsOneTapAndTakesTheRefusalsPlace() {
        Call refusal = telegram.say(telegram.message(GROUP, 1, HAND + " tusmo"));
        telegram.tap(refusal, "Try that", 1);

        Call fixed = telegram.await("/edit");
        assertThat(telegram.idOf(fixed)).isEqualTo(telegram.idOf(refusal));
        assertThat(textOf(fixed)).contains(" tsumo");
    }
}
