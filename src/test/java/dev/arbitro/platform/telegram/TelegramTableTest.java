package dev.arbitro.platform.telegram;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.LoopbackTelegram;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TelegramTableTest extends TelegramFixture {
    private static final String START = "/table start Anna Bruno Carla Dario";
    private static final long GROUP = LoopbackTelegram.GROUP;

    @Test
    void anyoneCanTapARonInPlaceAndASecondTapAddsNothing() {
        start();
        Call shown = telegram.say(telegram.message(GROUP, 1, START));
        Call last = shown;
        int user = 1;
        for (String label : List.of("Ron", "Carla", "Bruno", "3 han", "30 fu")) {
            last = shown;
            telegram.tap(shown, label, ++user);
            shown = telegram.await("/editMessageMedia", user - 1).get(user - 2);
        }

        assertThat(LoopbackTelegram.textOf(shown)).startsWith("Bruno pays 3900 to Carla");
        assertThat(noticeOf(last, "30 fu", 1)).contains("recorded nothing");
        assertThat(history(GROUP)).startsWith("Game 1: 2 entries").contains("to Carla (by Anna)");
    }

    @Test
    void choicesThatSayWhatTheyRecordGetARowEach() {
        start();
        telegram.say(1, START);

        Call asked = telegram.say(1, "/table Carla ron 3900");

        assertThat(asked.body().at("/reply_markup/inline_keyboard"))
                .extracting(row -> String.join("|", row.findValuesAsText("text")))
                .containsExactly("Anna pays 3900 to Carla", "Bruno pays 3900 to Carla", "Dario pays 3900 to Carla");
    }

    @Test
    void aMissingValueIsTappedInFromWhereTheLineLeftOff() {
        start();
        telegram.say(1, START);

        telegram.tap(telegram.say(1, "/table Carla ron Bruno"), "Mangan", 1);
        awaitIdle();

        assertThat(history(1)).contains("Bruno pays 8000 to Carla");
    }

    @Test
    void aScoreboardWhoseTextStaysTheSameStillGetsItsNewButtons() {
        start();
        telegram.say(1, START);
        telegram.say(1, "/table penalty Bruno 10");
        telegram.say(1, "/table penalty Bruno 10");
        Call undone = telegram.say(1, "/table undo");

        telegram.tap(undone, "Undo", 1);
        awaitIdle();

        assertThat(telegram.served("/edit")).singleElement().satisfies(edit -> {
            assertThat(Tap.withoutState(LoopbackTelegram.textOf(edit)))
                    .isEqualTo(Tap.withoutState(LoopbackTelegram.textOf(undone)));
            assertThat(edit.body().findValuesAsText("callback_data"))
                    .isNotEmpty()
                    .doesNotContainAnyElementsOf(undone.body().findValuesAsText("callback_data"));
        });
    }

    @Test
    void anEditOfAnOldMessageRecordsNothing() {
        start();
        ObjectNode old = telegram.message(1, 1, START);

        telegram.push(
                "edited_message",
                old.put(
                        "edit_date",
                        old.path("date").asLong() + Duration.ofDays(30).toSeconds()));

        assertThat(LoopbackTelegram.textOf(telegram.say(1, "/table show"))).startsWith("No game is open");
    }

    @Test
    void anEditCorrectsItsEntryAndItsReply() {
        start();
        telegram.say(1, START);
        ObjectNode ron = telegram.message(1, 1, "/table ron Carla 3 30 from Bruno");
        telegram.say(ron);

        telegram.push(
                "edited_message",
                ron.deepCopy().put("text", "/table ron Carla 2 30 from Bruno").put("edit_date", 2));

        assertThat(LoopbackTelegram.textOf(telegram.await("/editMessageMedia")))
                .contains("Bruno pays 2000", "Carla 27000");
        assertThat(history(1)).startsWith("Game 1: 2 entries");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/table abort", "abort", "Anna tenpai"})
    void aReplyToAScoreboardGoesToItsTable(String text) {
        start();
        Call first = telegram.say(telegram.message(GROUP, 1, START));
        telegram.say(telegram.message(GROUP, 1, "/table start Elena Fabio Gina"));

        assertThat(LoopbackTelegram.textOf(telegram.say(answer(first, 1, text))))
                .contains("Anna 2", "1 honba");
    }

    @Test
    void aLockedGameAsksTelegramWhoTheAdminsAre() {
        start();
        Call shown = telegram.say(telegram.message(GROUP, 1, START + " locked"));

        assertThat(noticeOf(shown, "Draw", 2)).startsWith("This game is locked");
        assertThat(noticeOf(shown, "Draw", LoopbackTelegram.ADMIN)).contains("who is tenpai?");
    }

    @Test
    void aGroupThatBecomesASupergroupKeepsItsGames() {
        start();
        telegram.say(telegram.message(GROUP, 1, START));

        telegram.push("message", telegram.message(-1001, 1, "").put("migrate_from_chat_id", GROUP));

        assertThat(history(-1001)).startsWith("Game 1: 1 entry");
    }

    @Test
    void theExportIsSentAsAFile() {
        start();
        telegram.say(1, "/table result Anna 50000 Bruno 35000 Carla 20000");

        telegram.push("message", telegram.message(1, 1, "/standings export"));

        Call sent = telegram.await("/sendDocument");
        assertThat(LoopbackTelegram.textOf(sent)).startsWith("3 rows");
        assertThat(UTF_8.decode(sent.files().get(0)).toString())
                .startsWith("\uFEFFgame,")
                .contains("\"Anna\",1,50000,45,,\r\n");
    }

    @Test
    void aReplyToALedgerIsAnEntryInIt() {
        start();
        Call board = telegram.say(telegram.message(GROUP, 1, "/cassa entra Anna Bruno 20"));

        assertThat(LoopbackTelegram.textOf(telegram.say(answer(board, 2, "Bruno esce con 12,50"))))
                .contains("27.50 on the table");
    }

    private String history(long chat) {
        return LoopbackTelegram.textOf(telegram.say(telegram.message(chat, 1, "/table history")));
    }

    /** A press that has to wait for its chat gets only an echo, so this one waits until nothing is ahead of it. */
    private String noticeOf(Call shown, String label, long user) {
        awaitIdle();
        return telegram.tap(shown, label, user).at("/text");
    }
}
