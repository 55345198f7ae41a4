package dev.arbitro.platform.telegram;

import static dev.arbitro.testing.Loopback.ALWAYS;
import static dev.arbitro.testing.LoopbackTelegram.GROUP;
import static dev.arbitro.testing.LoopbackTelegram.SENT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.platform.telegram.api.Origin;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.LoopbackTelegram;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class TelegramPacingTest extends TelegramFixture {

    @Test
    void twentyOneRepliesToAGroupTakeMoreThanAMinute() {
        start();
        Instant asked = services.botClock.instant();

        for (int user = 1; user <= 21; user++) {
            telegram.push("message", telegram.message(GROUP, user, "/shout fus"));
        }

        assertThat(telegram.await(SENT, 21).get(20).at()).isAfter(asked.plus(Duration.ofMinutes(1)));
    }

    @Test
    void pressesGoOnWhileTheirEditWaitsAndTheWaitingEditsBecomeOne() {
        start();
        Call ruling = telegram.say(telegram.message(GROUP, 1, HAND));
        throttleAnEditOf(ruling);

        for (String change : List.of("dealer:on", "tsumo", "dealer:on")) {
            telegram.press(ruling, change, 1);
        }
        telegram.push("message", telegram.message(GROUP, LoopbackTelegram.ADMIN, "/settings lang:en"));
        Eventually.holds(
                "the chat's queue to go on",
                () -> !services.storage
                        .settings()
                        .load(Origin.chatId(GROUP))
                        .chosen()
                        .isEmpty());
        telegram.recover();
        awaitIdle();

        assertThat(telegram.served("/edit"))
                .map(LoopbackTelegram::textOf)
                .hasSize(2)
                .last()
                .asString()
                .startsWith("1 han 30 fu: everyone pays 500");
    }

    @Test
    void editsThatStillWaitAtAStopAreMadeAtTheNextStart() {
        start();
        Call ruling = telegram.say(telegram.message(GROUP, 1, HAND));
        throttleAnEditOf(ruling);
        telegram.press(ruling, "dealer:on", 1);
        services.stopBots();
        telegram.recover();

        start();

        assertThat(telegram.idOf(telegram.await("/edit.*everyone pays 500"))).isEqualTo(telegram.idOf(ruling));
    }

    private void throttleAnEditOf(Call ruling) {
        telegram.fail("/edit", ALWAYS, 429);
        telegram.press(ruling, "tsumo", 1);
        telegram.until("an attempt to edit", () -> !telegram.failed().isEmpty());
    }
}
