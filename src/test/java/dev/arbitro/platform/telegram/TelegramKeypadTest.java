package dev.arbitro.platform.telegram;

import static dev.arbitro.testing.Loopback.ALWAYS;
import static dev.arbitro.testing.LoopbackTelegram.GROUP;
import static dev.arbitro.testing.LoopbackTelegram.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.platform.telegram.inbound.UpdateReceiver;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import dev.arbitro.testing.TappedHands;
import java.util.List;
import org.junit.jupiter.api.Test;

class TelegramKeypadTest extends TelegramFixture {

    @Test
    void everyHandIsEnteredByTapsAlone() {
        start(20, UpdateReceiver.Capacity.STANDARD);

        Effort.oneIn(3, TappedHands.all().toList()).forEach(hand -> {
            Call shown = telegram.say(1, "/pick");
            for (String label : hand.labels()) {
                telegram.tap(shown, label, 1);
                shown = lastEdit();
            }
            hand.check(lineOf(shown));
        });
    }

    @Test
    void aBurstOfTapsInAGroupIsEchoedMeetsNo429AndLosesNone() {
        telegram.limitFloods(services.botClock);
        start();
        Call stale = telegram.say(telegram.message(GROUP, 1, "/pick mahjong"));

        for (String digit : "11123456789999".split("", 14)) {
            Call notice = telegram.tap(stale, digit, 1);
            assertThat(notice.at("/text")).isNotEmpty();
            assertThat(notice.at("/show_alert")).isEqualTo("false");
        }

        assertThat(lineOf(lastEdit())).isEqualTo("/mahjong 11123456789999");
        assertThat(telegram.failed()).isEmpty();
    }

    @Test
    void aKeypadSurvivesARestartAndItsRedeliveredTapsCountOnce() {
        start();
        Call stale = telegram.say(telegram.message(GROUP, 1, "/pick mahjong"));
        telegram.fail("/edit", ALWAYS, 429);
        List.of("1", "1", "2").forEach(digit -> telegram.tap(stale, digit, 1));
        services.stopBots();
        telegram.recover();
        start();
        telegram.until("the edit that waited", () -> !telegram.served("/edit").isEmpty());
        telegram.tap(stale, "3", 1);

        assertThat(lineOf(lastEdit())).isEqualTo("/pick mahjong 1 1 2 3");
    }

    @Test
    void aKeypadBelongsToWhoOpenedIt() {
        start();
        Call keypad = telegram.say(telegram.message(GROUP, 1, "/pick mahjong"));

        assertThat(telegram.tap(keypad, "1", 2).at("/text")).contains("whoever began it");
        assertThat(repliesIn(GROUP)).hasSize(1);
        assertThat(telegram.served("/edit")).isEmpty();
    }

    @Test
    void aBareCommandOffersItsKeypadAndStillTakesText() {
        start();
        telegram.tap(telegram.say(1, "/waits"), "Tap it in", 1);

        assertThat(lineOf(lastEdit())).isEqualTo("/pick waits");
        telegram.say(1, "/waits");
        assertThat(lineOf(telegram.say(1, "2345666"))).startsWith("/waits 2345666m");
    }

    @Test
    void typingGoesOnFromTappedCards() {
        start();
        telegram.tap(telegram.say(1, "/poker"), "A♥", 1);

        assertThat(textOf(telegram.say(1, "Kd"))).contains("So far: A♥ K♦");
    }

    @Test
    void threeQuickPressesOnARulingAllCount() {
        start();
        Call stale = telegram.say(1, "/riichi 234m567p23s55p678s +4s");
        List.of("tsumo", "riichi:on", "dealer:on")
                .forEach(change -> telegram.press(telegram.shown(stale), "1|1|" + change, 1));

        assertThat(Player.ENGLISH.json(lineOf(lastEdit())))
                .isEqualTo(Player.ENGLISH.json("/riichi 234m567p23s55p678s +4s tsumo riichi dealer"));
    }

    private Call lastEdit() {
        awaitIdle();
        List<Call> edits = telegram.served("/edit");
        return edits.get(edits.size() - 1);
    }

    private static String lineOf(Call shown) {
        return textOf(shown).substring(textOf(shown).lastIndexOf('\n') + 1);
    }
}
