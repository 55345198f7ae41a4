package dev.arbitro.platform.telegram;

import static dev.arbitro.testing.Loopback.ALWAYS;
import static dev.arbitro.testing.Loopback.CUT;
import static dev.arbitro.testing.Loopback.json;
import static dev.arbitro.testing.LoopbackTelegram.ADMIN;
import static dev.arbitro.testing.LoopbackTelegram.GROUP;
import static dev.arbitro.testing.LoopbackTelegram.SENT;
import static dev.arbitro.testing.LoopbackTelegram.textOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.platform.FatalConfigException;
import dev.arbitro.platform.PictureBudget;
import dev.arbitro.platform.telegram.inbound.UpdateReceiver;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.TestServices;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TelegramFaultTest extends TelegramFixture {

    private static final String IN_GROUP = SENT + ".*\"chat_id\":\"" + GROUP + "\"";

    @ParameterizedTest
    @ValueSource(ints = {429, 500, 502, CUT})
    void startingPollingAndSendingAreAllRetried(int fault) {
        for (String call : List.of("/getMe", "/getUpdates", "/sendPhoto")) {
            telegram.fail(call, fault == 429 ? 1 : 2, fault);
        }
        start();

        assertThat(telegram.say(1, "/mahjong 11112345678999").hasPicture()).isTrue();
        assertThat(repliesIn(1)).hasSize(1);
        assertThat(telegram.failed()).hasSize(fault == 429 ? 3 : 6);
    }

    @Test
    void aRetryWaitsAsLongAsTelegramAsks() {
        telegram.fail(SENT, 1, 429);
        start();

        Call reply = telegram.say(1, "/shout fus");
        assertThat(reply.at()).isAfterOrEqualTo(telegram.failed().get(0).at().plusSeconds(1));
    }

    @Test
    void aThrottledChatKeepsItsOrderAndHoldsUpNoOther() {
        telegram.fail(IN_GROUP, ALWAYS, 429);
        start();
        for (String words : List.of("fus", "fus ro", "fus ro dah")) {
            telegram.push("message", telegram.message(GROUP, 1, "/shout " + words));
        }

        assertThat(textOf(telegram.say(2, "/shout yol"))).startsWith("1 word");
        assertThat(telegram.served(IN_GROUP)).isEmpty();
        telegram.recover();
        assertThat(repliesIn(GROUP)).map(text -> text.charAt(0)).containsExactly('1', '2', '3');
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 500})
    void aPictureThatIsNotTakenGivesWayToText(int status) {
        telegram.fail("/sendPhoto", ALWAYS, status);
        start();

        Call reply = telegram.say(1, "/mahjong 11112345678999");
        assertThat(reply.hasPicture()).isFalse();
        assertThat(textOf(reply)).startsWith("6 points");
    }

    @Test
    void beingKickedBlocksNothing() {
        telegram.fail(IN_GROUP, 1, 403);
        start();
        telegram.push("message", telegram.message(GROUP, 1, "/shout fus"));

        assertThat(repliesIn(GROUP)).isEmpty();
        services.stopBots();
        assertThat(inbox().adoptAll()).isEmpty();
    }

    @Test
    void aDeletedReplyIsSentAnewWhenItsCommandIsEdited() {
        telegram.fail("/editMessage", ALWAYS, 400);
        start();
        ObjectNode command = telegram.message(1, 1, "/shout fus");
        assertThat(telegram.say(command).at("/reply_parameters/allow_sending_without_reply"))
                .isEqualTo("true");
        telegram.push("edited_message", command.deepCopy().put("text", "/shout fus ro"));

        assertThat(repliesIn(1)).map(text -> text.charAt(0)).containsExactly('1', '2');
    }

    @Test
    void aReplyFollowsAGroupThatMovedMeanwhile() {
        start();
        telegram.say(telegram.message(GROUP, ADMIN, "/settings lang:it"));
        telegram.fail(
                IN_GROUP,
                ALWAYS,
                400,
                json("{'ok':false,'error_code':400,'description':'Moved','parameters':{'migrate_to_chat_id':-777}}")
                        .toString());

        telegram.push("message", telegram.message(GROUP, 1, "/shout fus"));
        assertThat(telegram.await(SENT + ".*-777").body().has("reply_parameters"))
                .isFalse();
        assertThat(textOf(telegram.say(telegram.message(-777, 1, "/shout fus"))))
                .startsWith("1 parola");
    }

    @Test
    void anUnreadableUpdateCostsNoOther() {
        telegram.push("message", json("{'message_id':'not a number','chat':[]}"));
        start();

        assertThat(textOf(telegram.say(1, "/shout fus"))).startsWith("1 word");
    }

    @Test
    void aLowerIdAfterAnIdleWeekIsStillTaken() {
        start();
        telegram.say(1, "/shout fus");
        telegram.until("the confirmation", () -> telegram.unconfirmed() == 0);
        telegram.await("/getUpdates", telegram.served("/getUpdates").size() + 2);
        ObjectNode command = telegram.message(1, 1, "/shout yol");
        telegram.deliver(telegram.update("message", command).put("update_id", 3));

        assertThat(textOf(telegram.replyTo(command))).contains("YOL");
    }

    @Test
    void anUpdateThatIsDeliveredAgainAfterARestartIsNotAnsweredAgain() {
        ObjectNode command = telegram.message(1, 1, "/shout fus");
        ObjectNode update = telegram.push("message", command);
        telegram.fail("/getUpdates.*offset", ALWAYS, 502);
        start();
        telegram.replyTo(command);
        services.stopBots();
        assertThat(telegram.unconfirmed()).as("%s is still at Telegram", update).isOne();
        telegram.recover();
        start();

        assertThat(repliesIn(1)).hasSize(1);
    }

    @Test
    void anUpdateSavedByTheFirstReleaseIsAnswered() {
        inbox().accept(List.of(savedCommand("/shout fus")));
        start();

        assertThat(textOf(telegram.await(SENT))).startsWith("1 parola");
    }

    @Test
    void withoutAStoreAnUpdateIsConfirmedOnlyOnceAnswered() throws IOException {
        services = new TestServices(Files.writeString(data.resolve("file"), "no directory"));
        telegram.fail(SENT + ".*FUS", ALWAYS, 500);
        start();
        ObjectNode command = telegram.message(1, 1, "/shout fus");
        telegram.push("message", command);

        telegram.until("two attempts", () -> telegram.failed().size() >= 2);
        assertThat(textOf(telegram.say(2, "/shout yol")))
                .as("another chat goes on")
                .contains("YOL");
        assertThat(telegram.unconfirmed()).isEqualTo(2);
        telegram.recover();
        assertThat(textOf(telegram.replyTo(command))).startsWith("1 word").endsWith("so I used the defaults.");
        telegram.until("the confirmation", () -> telegram.unconfirmed() == 0);
        assertThat(telegram.served(SENT)).hasSize(2);
    }

    @Test
    void aStopRepeatsAndLosesNothingOfADialogueALongReplyOrARevokedTokensQueue() {
        start();
        telegram.say(1, "/poker");
        telegram.say(1, "As Ks Qs Js");
        telegram.fail("/sendPhoto.*\"chat_id\":\"1\"|/sendMessage", ALWAYS, 401);
        ObjectNode lastCard = telegram.message(1, 1, "Ts");
        telegram.push("message", lastCard);
        telegram.say(2, "/essay 30");
        telegram.until(
                "both to fail",
                () -> telegram.failed().stream()
                                .map(call -> call.at("/chat_id"))
                                .distinct()
                                .count()
                        == 2);
        services.stopBots();
        telegram.recover();
        start();

        assertThat(textOf(telegram.replyTo(lastCard))).containsIgnoringCase("royal flush");
        assertThat(repliesIn(2).stream().flatMap(String::lines).filter(line -> line.startsWith("line")))
                .hasSize(30)
                .isSorted();
    }

    @Test
    void aPictureOutlastsAShortOutage() {
        telegram.fail(SENT, 7, 502);
        start();

        assertThat(telegram.say(1, "/mahjong 11112345678999").hasPicture()).isTrue();
    }

    @Test
    void aButtonStopsSpinningThoughItsChatIsThrottled() {
        start();
        Call ruling = telegram.say(telegram.message(GROUP, 1, HAND));
        telegram.fail(IN_GROUP, ALWAYS, 429);
        telegram.push("message", telegram.message(GROUP, 2, "/shout fus"));

        telegram.press(ruling, "tsumo", 1);
        assertThat(telegram.served("/edit")).isEmpty();
        telegram.recover();
        assertThat(telegram.idOf(telegram.await("/editMessageMedia"))).isEqualTo(telegram.idOf(ruling));
    }

    @Test
    void anItemTakenOverFromAnotherCopyGoesBeforeLaterOnes() {
        start();
        telegram.say(2, "/shout zun");
        Inbox otherCopy = inbox();
        otherCopy.accept(List.of(savedCommand("/shout fus")));
        telegram.push("message", telegram.message(1, 1, "/shout fus ro"));
        telegram.until("it to be taken", () -> telegram.unconfirmed() == 0);
        otherCopy.release();

        assertThat(repliesIn(1)).map(text -> text.charAt(0)).containsExactly('1', '2');
    }

    @Test
    void ofTwoPollersTheNewcomerGivesUp() {
        telegram.letPollsConflict(services.botClock);
        start();
        CompletableFuture<Void> olderEnd = end;
        telegram.until("two polls to run out, which makes it half a minute old", () -> {
            services.botClock.advance(Duration.ofSeconds(1));
            return telegram.served("/getUpdates").size() >= 2;
        });

        start();

        telegram.until("one of them to end", () -> olderEnd.isDone() || end.isDone());
        assertThatThrownBy(() -> end.getNow(null)).hasMessageContaining("already polling");
        assertThat(olderEnd).isNotDone();
    }

    @Test
    void aWebhookThatAnotherProgramSetsEndsThePollAtOnce() {
        telegram.fail(
                "/getUpdates",
                1,
                409,
                json("{'ok':false,'error_code':409,'description':'A webhook is active'}")
                        .toString());
        start();

        telegram.until("the bot to end", end::isDone);
        assertThatThrownBy(end::join).hasMessageContaining("has set a webhook");
    }

    @Test
    void aThrottledMenuHoldsUpNoCommand() {
        telegram.fail("/setMyCommands", ALWAYS, 429);
        start();

        assertThat(textOf(telegram.say(1, "/shout fus"))).startsWith("1 word");

        telegram.recover();
        telegram.await("/setMyCommands", 2);
    }

    @Test
    void aMenuThatIsAlreadyRightIsNotSetAgain() {
        start();
        telegram.await("/setMyCommands", 2);
        services.stopBots();

        start();

        telegram.await("/getMyCommands", 4);
        assertThat(telegram.served("/setMyCommands")).hasSize(2);
    }

    @Test
    void picturesBeyondTheirBudgetAreLeftOutUntilThereIsRoom() {
        String command = "/mahjong 11112345678999";
        int bytes = services.chatService
                .respond(TestServices.admin(), new ChatAction.Typed(command, false))
                .rendered()
                .image()
                .orElseThrow()
                .png()
                .length;
        telegram.fail(IN_GROUP, ALWAYS, 429);
        start(1000, new UpdateReceiver.Capacity(100, 10, bytes * 3 / 2));
        telegram.push("message", telegram.message(GROUP, 1, command));
        telegram.until("an attempt", () -> !telegram.failed().isEmpty());

        Call alone = telegram.say(2, command);
        assertThat(alone.hasPicture()).isFalse();
        assertThat(textOf(alone)).startsWith("6 points");

        telegram.recover();
        awaitIdle();
        assertThat(telegram.say(2, command).hasPicture()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"accept", "adoptAll"})
    void anInboxWriteWhoseAnswerIsLostLeavesNothingBehind(String write) {
        inbox().accept(List.of(savedCommand("/shout fus")));
        start(1000, UpdateReceiver.Capacity.STANDARD, losingFirstAnswerOf(write));

        telegram.say(2, "/shout yol");
        telegram.await(SENT, 2);
        services.stopBots();

        assertThat(telegram.served(SENT)).hasSize(2);
        assertThat(inbox().adoptAll()).isEmpty();
    }

    private Inbox losingFirstAnswerOf(String write) {
        Inbox real = inbox();
        AtomicBoolean lost = new AtomicBoolean();
        return (Inbox) Proxy.newProxyInstance(
                Inbox.class.getClassLoader(), new Class<?>[] {Inbox.class}, (proxy, method, arguments) -> {
                    Object answer = method.invoke(real, arguments);
                    if (method.getName().equals(write) && !lost.getAndSet(true)) {
                        throw new StoreException("the answer was lost", null, true);
                    }
                    return answer;
                });
    }

    @Test
    void neitherChatterNorABacklogCountsAsAFlood() {
        for (int minute = 0; minute < 10; minute++) {
            telegram.push("message", telegram.message(GROUP, 1, "lol"));
            telegram.push("message", telegram.message(1, 1, "/shout fus").put("date", 1 + 60 * minute));
        }
        start(2, UpdateReceiver.Capacity.STANDARD);

        assertThat(repliesIn(1)).hasSize(10).allMatch(text -> text.startsWith("1 word"));
    }

    @Test
    void aFloodingUserIsToldOnceAndOthersAreServed() {
        start(3, UpdateReceiver.Capacity.STANDARD);
        for (int count = 0; count < 10; count++) {
            telegram.push("message", telegram.message(GROUP, 1, "/shout fus"));
        }

        assertThat(repliesIn(GROUP)).hasSize(4).last().isEqualTo("That's a lot of commands. Try again in 30 seconds.");
        assertThat(textOf(telegram.say(telegram.message(1, 1, "/shout fus").put("date", 31))))
                .startsWith("1 word");
    }

    @Test
    void aFullChatIsToldOnceThatTheBotIsBusy() {
        for (int user = 1; user <= 10; user++) {
            telegram.push("message", telegram.message(GROUP, user, "/shout fus"));
        }
        start(1000, new UpdateReceiver.Capacity(100, 3, PictureBudget.STANDARD_BYTES));

        telegram.await(IN_GROUP, 4);
        assertThat(repliesIn(GROUP))
                .hasSize(4)
                .filteredOn(text -> text.startsWith("I'm too busy"))
                .hasSize(1);
    }

    @Test
    void aFullInboxLeavesTheRestAtTelegram() {
        telegram.fail(SENT, ALWAYS, 500);
        telegram.push("message", telegram.message(1, 1, "/shout fus"));
        start(1000, new UpdateReceiver.Capacity(1, 10, PictureBudget.STANDARD_BYTES));
        telegram.until("an attempt", () -> !telegram.failed().isEmpty());
        telegram.push("message", telegram.message(2, 2, "/shout yol"));

        telegram.until("more attempts", () -> telegram.failed().size() >= 3);
        assertThat(telegram.failed()).noneMatch(call -> call.matches("YOL"));
        telegram.recover();
        assertThat(telegram.await(SENT, 2)).hasSize(2);
    }

    @Test
    void healthFollowsThePoll() {
        start();
        telegram.until("up", bot::isUp);
        telegram.fail("/getUpdates", ALWAYS, 502);
        telegram.until("down", () -> !bot.isUp());
        telegram.recover();
        telegram.until("up again", bot::isUp);
    }

    @ParameterizedTest
    @CsvSource({
        "/getMe, 401, refused the bot token",
        "/getUpdates, 401, refused the bot token",
        "/getUpdates, 409, already polling"
    })
    void aBadTokenOrASecondPollerEndsTheBot(String call, int status, String reason) {
        telegram.fail(call, ALWAYS, status);
        start();

        telegram.until("the bot to end", end::isDone);
        assertThatThrownBy(end::join)
                .cause()
                .isInstanceOf(FatalConfigException.class)
                .hasMessageContaining(reason);
    }

    /** As the first release saves it. */
    private static Inbox.Item savedCommand(String text) {
        return new Inbox.Item("1:a", new Inbox.Position(1, 1), "1", """
                {"event":"said","origin":{"chat":1,"topic":0,"message":5,"user":1,"language":"IT"},
                 "text":"%s","mentions":{},"isReply":false,"edited":false,"date":1}""".formatted(text));
    }
}
