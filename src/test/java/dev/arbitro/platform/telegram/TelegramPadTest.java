package dev.arbitro.platform.telegram;

import static dev.arbitro.testing.Loopback.ALWAYS;
import static dev.arbitro.testing.LoopbackTelegram.GROUP;
import static dev.arbitro.testing.LoopbackTelegram.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Call;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Taps on a board's message that is some taps behind. */
class TelegramPadTest extends TelegramFixture {

    private Call pad;

    @BeforeEach
    void openCashOutPad() {
        start();
        pad = tap(tap(telegram.say(telegram.message(GROUP, 1, "/ledger buyin Anna Bruno 200")), "Cash out"), "Anna");
    }

    @Test
    void digitsAddUpAndAreRecorded() {
        assertThat(textOf(tap(tap(pad, "1", "3", "5"), "✓ 135"))).startsWith("Anna cashes out 135\n");
    }

    @Test
    void aDigitCountsTwiceAndBackTakesOffTheLatest() {
        assertThat(textOf(tap(pad, "1", "1", "7", "Back", "4"))).startsWith("Anna cashes out 114…");
    }

    @Test
    void theLongestAmountFitsOnItsButtons() {
        assertThat(textOf(tap(pad, "123456789".split("", 9)))).startsWith("Anna cashes out 123456789…");
    }

    @Test
    void anAmountThatLaterDigitsHaveOvertakenIsNotRecorded() {
        Call one = tap(pad, "1");
        tap(one, "3");

        assertThat(telegram.tap(one, "✓ 1", 1).at("/text")).contains("recorded nothing");
        awaitIdle();
        assertThat(telegram.tap(pad, "All 400", 1).at("/text")).contains("recorded nothing");
        assertThat(textOf(telegram.say(telegram.message(GROUP, 1, "/ledger")))).startsWith("400 on the table");
    }

    @Test
    void aDigitNeverGoesToAnotherPlayersPad() {
        tap(tap(pad, "Back"), "Bruno");

        assertThat(telegram.tap(pad, "5", 1).at("/text")).contains("recorded nothing");
    }

    @Test
    void digitsThatWaitAtARestartCountOnce() {
        telegram.fail("/edit", ALWAYS, 429);
        List.of("1", "3").forEach(digit -> telegram.tap(pad, digit, 1));
        services.stopBots();
        telegram.recover();
        start();

        telegram.await("/edit.*cashes out 13…");
        assertThat(textOf(tap(pad, "5"))).startsWith("Anna cashes out 135…");
    }

    @Test
    void thoseWhoAreTenpaiAddUpToo() {
        Call who = tap(telegram.say(telegram.message(GROUP, 1, "/table start Elena Fabio Gina Ugo")), "Draw");
        Call both = tap(who, "Elena", "Gina");

        assertThat(telegram.tap(who, "Nobody", 1).at("/text")).contains("recorded nothing");
        assertThat(textOf(tap(both, "Done"))).contains("Tenpai: Elena and Gina");
    }

    /** Presses each on this one version of the message, and returns what the message comes to. */
    private Call tap(Call shown, String... labels) {
        for (String label : labels) {
            telegram.tap(shown, label, 1);
        }
        awaitIdle();
        List<Call> edits = telegram.served("/edit");
        return edits.get(edits.size() - 1);
    }
}
