package dev.arbitro.platform.telegram;

import static dev.arbitro.testing.Loopback.ALWAYS;
import static dev.arbitro.testing.LoopbackTelegram.GROUP;
import static dev.arbitro.testing.LoopbackTelegram.SENT;
import static dev.arbitro.testing.LoopbackTelegram.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.arbitro.core.ChatId;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Place;
import dev.arbitro.core.Settings;
import dev.arbitro.platform.telegram.api.Origin;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.Eventually;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A group that has used up its burst. The bot's clock stands still until a test waits for a reply. */
class TelegramBusyGroupTest extends TelegramFixture {

    private static final String RON = "/table ron Carla 3 30 from Bruno";

    @BeforeEach
    void useUpTheBurst() {
        telegram.limitFloods(services.botClock);
        start();
        List.of(
                        "/table start Anna Bruno Carla Dario",
                        "/table start Elena Fabio Gina Ugo",
                        "/ledger buyin Xena Yuri 20",
                        "/shout fus",
                        "/shout fus",
                        "/shout fus")
                .forEach(line -> telegram.say(telegram.message(GROUP, 1, line)));
        awaitIdle();
    }

    @Test
    void entriesShareTheNextMessageAheadOfOtherReplies() {
        List<ObjectNode> sent = queue("/shout yol", RON, "/table riichi Fabio", "/table riichi Anna");
        Call shared = telegram.replyTo(sent.get(3));
        awaitIdle();

        assertThat(textOf(shared))
                .containsSubsequence(
                        "3 entries", "Bruno pays 3900", "Fabio declares", "Fabio 24000", "Anna declares", "Anna 24000")
                .containsOnlyOnce("Carla 28900");
        assertThat(telegram.served(SENT).subList(6, 8)).containsExactly(shared, telegram.replyTo(sent.get(0)));
        assertThat(telegram.served("/setMessageReaction"))
                .map(reaction -> reaction.body().get("message_id"))
                .containsExactly(sent.get(1).get("message_id"), sent.get(2).get("message_id"));
        assertThat(telegram.failed()).isEmpty();
    }

    @Test
    void anEntryWaitsUnderFiveSecondsWhateverIsAheadOfIt() {
        ObjectNode entry = queue("/shout fus", "/shout yol", "/help", RON).get(3);

        services.botClock.advance(Duration.ofMillis(4900));

        assertThat(Eventually.get(
                                "the next message",
                                () -> telegram.served(SENT).stream().skip(6).findFirst())
                        .at("/reply_parameters/message_id"))
                .isEqualTo(entry.get("message_id").asText());
    }

    @Test
    void entriesInOneGameKeepItsBoardAndEachOnesNotes() {
        Call shared = telegram.replyTo(
                queue("/ledger buyin Xenia 20", "/ledger buyin Yuri 10").get(1));

        assertThat(textOf(shared))
                .contains("Xenia buys in", "Xenia (Xena?)", "Yuri rebuys")
                .containsOnlyOnce("on the table");
        assertThat(shared.hasPicture()).isTrue();
        awaitIdle();
        assertThat(telegram.tap(shared, "Undo", 1).at("/text")).startsWith("Undone: Yuri");
    }

    @Test
    void aReplyToASharedMessageIsAnEntryButARemarkIsNot() {
        Call shared = telegram.replyTo(queue(RON, "/table riichi Fabio").get(1));
        telegram.push("message", answer(shared, 11, "end"));

        assertThat(textOf(telegram.say(answer(shared, 11, "riichi Gina")))).startsWith("Gina declares riichi");
    }

    @Test
    void anEditOfOneEntryLeavesTheSharedMessageAlone() {
        ObjectNode ron = queue(RON, "/ledger buyin Yuri 10").get(0);
        awaitIdle();

        telegram.push("edited_message", ron.deepCopy().put("edit_date", 2));
        telegram.push(
                "edited_message",
                ron.deepCopy().put("text", RON.replace("3 30", "2 30")).put("edit_date", 3));

        assertThat(textOf(telegram.replyTo(ron))).startsWith("Entry 2 is now: East 1 Bruno pays 2000");
        assertThat(telegram.served("/edit|/deleteMessage")).isEmpty();
    }

    @Test
    void entriesThatWaitAtAStopAreConfirmedAtTheNextStartAndCountOnce() {
        telegram.fail(SENT, ALWAYS, 429);
        queue(RON, "/table riichi Fabio");
        services.stopBots();
        telegram.recover();
        start();

        telegram.await(SENT + ".*Bruno pays 3900");
        telegram.await(SENT + ".*Fabio declares");
        assertThat(textOf(telegram.say(telegram.message(GROUP, 1, "/table show Carla"))))
                .contains("Carla 28900");
    }

    @Test
    void aRefusedEntryIsNotRecordedByARestartAfterItsSendersNext() {
        telegram.fail(SENT, ALWAYS, 429);
        telegram.push("message", telegram.message(GROUP, 2, "/ledger cashout Zoe 5"));
        telegram.push("message", telegram.message(GROUP, 2, "/ledger buyin Zoe 20"));
        telegram.until("an attempt", () -> telegram.failed().size() >= 3);
        services.stopBots();
        telegram.recover();
        start();

        assertThat(textOf(telegram.say(telegram.message(GROUP, 2, "/ledger")))).startsWith("60 on the table");
    }

    @Test
    void aRiichiPostsNoPictureInAGroupButAWinDoes() {
        assertThat(telegram.say(telegram.message(GROUP, 1, "/table riichi Anna"))
                        .hasPicture())
                .isFalse();
        assertThat(telegram.say(telegram.message(GROUP, 1, RON)).hasPicture()).isTrue();
    }

    /** Sends each from a user of its own, and returns when all their replies are in the outbox. */
    private List<ObjectNode> queue(String... lines) {
        List<ObjectNode> messages = IntStream.range(0, lines.length)
                .mapToObj(index -> telegram.message(GROUP, 10 + index, lines[index]))
                .toList();
        messages.forEach(message -> telegram.push("message", message));
        // A chat's events are handled in turn, so a silent one that follows them marks the end.
        ChatId marker = Origin.chatId(-1);
        services.storage
                .effects()
                .commit(Place.wholeChat(marker), "marker", new Effect.SaveSettings(new Settings(Map.of("lang", "en"))));
        telegram.push("message", telegram.message(GROUP, 1, "").put("migrate_from_chat_id", -1));
        Eventually.holds(
                "them to be ruled on",
                () -> services.storage.settings().load(marker).chosen().isEmpty());
        return messages;
    }
}
