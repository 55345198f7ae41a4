package dev.arbitro.platform.telegram;

import static dev.arbitro.testing.Loopback.json;
import static dev.arbitro.testing.LoopbackTelegram.ADMIN;
import static dev.arbitro.testing.LoopbackTelegram.GROUP;
import static dev.arbitro.testing.LoopbackTelegram.htmlOf;
import static dev.arbitro.testing.LoopbackTelegram.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.LoopbackTelegram;
import dev.arbitro.testing.Player;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TelegramChatTest extends TelegramFixture {

    @BeforeEach
    void startBot() {
        start();
    }

    @Test
    void aCommandGetsItsRulingAndPictureAsOneReply() {
        Call reply = telegram.say(telegram.message(GROUP, 1, "/mahjong@Arbitro_Bot 11112345678999"));

        assertThat(htmlOf(reply)).startsWith("<b>6 points: 111 123 456 789 99</b>");
        assertThat(reply.at("/parse_mode")).isEqualToIgnoringCase("html");
        assertThat(reply.hasPicture()).isTrue();
        assertThat(repliesIn(GROUP)).hasSize(1);
    }

    @Test
    void aPhoneMayTypeTheCommandItselfOddly() {
        assertThat(textOf(telegram.say(1, "\u200B／ＳＨＯＵＴ　ｆｕｓ"))).startsWith("1 word");
    }

    @Test
    void theMenuIsRegisteredInBothLanguages() {
        List<Call> menus = telegram.await("setMyCommands", 2);

        assertThat(menus).map(menu -> menu.at("/language_code")).containsExactly("", "it");
        assertThat(menus.get(0).body().findValuesAsText("command"))
                .contains("mahjong", "poker", "shout", "help", "settings");
        assertThat(menus.get(1).body().findValuesAsText("description"))
                .contains("Conta le parole di un urlo di Skyrim");
    }

    @Test
    void chatterAndOtherBotsCommandsGetSilence() {
        for (String text : List.of("/shout@other_bot fus", "/roll 2d6", "fus ro dah", "/cancel")) {
            telegram.push("message", telegram.message(GROUP, 1, text));
        }

        assertThat(repliesIn(GROUP)).isEmpty();
    }

    @Test
    void anUnknownCommandThatIsMeantForUsIsRefused() {
        assertThat(textOf(telegram.say(1, "/roll"))).startsWith("There is no command /roll.");
        assertThat(textOf(telegram.say(telegram.message(GROUP, 1, "/mahjon 1"))))
                .contains("Did you mean /mahjong?");
    }

    @Test
    void aReplyStaysInItsForumTopicButNotInAThreadOfReplies() {
        ObjectNode inTopic = telegram.message(GROUP, 1, "/shout fus")
                .put("message_thread_id", 7)
                .put("is_topic_message", true);
        ObjectNode inThread = telegram.message(GROUP, 1, "/shout fus").put("message_thread_id", 8);

        assertThat(telegram.say(inTopic).at("/message_thread_id")).isEqualTo("7");
        assertThat(telegram.say(inThread).at("/message_thread_id")).isEmpty();
    }

    @Test
    void theDialogueTakesCardsThroughForcedRepliesFromWhoeverBeganIt() {
        Call question = telegram.say(telegram.message(GROUP, 1, "/poker"));
        telegram.push("message", answer(question, 2, "As"));
        for (String card : List.of("kq", "kq", "xx", "jq", "1p", "3f", "4c")) {
            awaitIdle();
            Call prompt = telegram.standingPrompts().get(0);
            assertThat(prompt.at("/reply_markup/selective")).isEqualTo("true");
            question = telegram.say(answer(prompt, 1, card));
        }

        assertThat(textOf(question)).containsIgnoringCase("high card").contains("A♠ K♦ J♦ 4♥ 3♣");
        assertThat(repliesIn(GROUP)).noneMatch(text -> text.contains("So far: A♠"));
    }

    @Test
    void aBareCommandAsksForItsTextAndAnEditOfTheAnswerCorrectsTheRuling() {
        Call prompt = telegram.say(telegram.message(GROUP, 1, "/shout"));
        ObjectNode answer = answer(prompt, 1, "fus ro");

        assertThat(textOf(prompt)).contains("/shout fusrodah");
        assertThat(textOf(telegram.say(answer))).startsWith("2 words");
        telegram.push("edited_message", answer.deepCopy().put("text", "fus ro dah"));
        assertThat(textOf(telegram.await("editMessageText"))).startsWith("3 words");
    }

    @Test
    void editingACommandCorrectsTheReplyUnlessNothingChanges() {
        ObjectNode command = telegram.message(1, 1, "/mahjong 1111234567899x");
        Call refusal = telegram.say(command);
        for (String text : List.of("/mahjong 1111234567899x", "/mahjong 11112345678999", "/mahjong  11112345678999")) {
            telegram.push("edited_message", command.deepCopy().put("text", text));
        }

        assertThat(repliesIn(1)).hasSize(1);
        assertThat(telegram.served("/edit")).singleElement().satisfies(edit -> {
            assertThat(telegram.idOf(edit)).isEqualTo(telegram.idOf(refusal));
            assertThat(textOf(edit)).startsWith("6 points");
            assertThat(edit.hasPicture()).isTrue();
        });
    }

    @Test
    void aPictureThatNoLongerHoldsIsDeleted() {
        ObjectNode command = telegram.message(1, 1, "/mahjong 11112345678999");
        Call ruling = telegram.say(command);
        telegram.push("edited_message", command.deepCopy().put("text", "/shout fus"));

        assertThat(telegram.idOf(telegram.await("deleteMessage"))).isEqualTo(telegram.idOf(ruling));
        assertThat(repliesIn(1).get(1)).startsWith("1 word");
    }

    @Test
    void theAskersButtonUpdatesTheMessageAndAnothersIsAnsweredApart() {
        Call ruling = telegram.say(telegram.message(GROUP, 1, HAND));

        telegram.press(ruling, "dealer:on", 2);
        assertThat(textOf(telegram.await("/sendPhoto ", 2).get(1))).contains("1500");
        assertThat(telegram.served("/edit")).isEmpty();

        telegram.press(ruling, "tsumo", 1);
        Call edit = telegram.await("editMessageMedia");
        assertThat(telegram.idOf(edit)).isEqualTo(telegram.idOf(ruling));
        assertThat(textOf(edit).lines().findFirst().orElseThrow()).contains("300", "500");
    }

    @Test
    void twoQuickPressesAddUp() {
        Call ruling = telegram.say(1, HAND);
        telegram.press(ruling, "tsumo", 1);
        telegram.press(ruling, "dealer:on", 1);

        awaitIdle();
        assertThat(telegram.served("editMessageMedia"))
                .map(LoopbackTelegram::textOf)
                .last()
                .asString()
                .startsWith("1 han 30 fu: everyone pays 500");
    }

    @Test
    void anAnonymousAdminsButtonIsAnyAdmins() {
        ObjectNode anonymous = telegram.message(GROUP, 1087968824, HAND);
        Call ruling = telegram.say(anonymous.set("sender_chat", anonymous.get("chat")));
        telegram.press(ruling, "tsumo", ADMIN);

        assertThat(telegram.idOf(telegram.await("editMessageMedia"))).isEqualTo(telegram.idOf(ruling));
    }

    @Test
    void editingTheLastCardTakesItsPlace() {
        telegram.say(1, "/poker");
        ObjectNode first = telegram.message(1, 1, "As");
        ObjectNode second = telegram.message(1, 1, "Ks");
        telegram.say(first);
        telegram.say(second);
        telegram.push("edited_message", first.deepCopy().put("text", "2s"));
        telegram.push("edited_message", second.deepCopy().put("text", "Kd"));

        awaitIdle();
        assertThat(telegram.served("/edit"))
                .map(LoopbackTelegram::textOf)
                .singleElement()
                .asString()
                .contains("A♠ K♦")
                .doesNotContain("K♠");
    }

    @Test
    void aButtonOfTheFirstReleaseWorksWithNothingStored() {
        ObjectNode old = telegram.message(1, 42, "Any wording\n\n/riichi 234m567p2245s chi:678m +3s ron rules:tenhou");

        assertThat(telegram.press(old, "1|1|dealer:on", 1).at("/text")).isEmpty();
        assertThat(textOf(telegram.await("editMessageMedia"))).contains("1500");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "9|1|tsumo", "1|1|banana", "1|1|tsumo"})
    void anAlteredOrOrphanedButtonIsExplained(String data) {
        ObjectNode message = telegram.message(1, 42, data.endsWith("|1|tsumo") ? "no command here" : HAND);

        assertThat(telegram.press(message, data, 1).at("/text")).startsWith("I can't read that button");
    }

    @Test
    void inlineModeRulesInTextAndChangesNothing() {
        Call ruling = telegram.inline("mahjong 11112345678999");

        assertThat(ruling.at("/results/0/input_message_content/message_text")).startsWith("<b>6 points");
        assertThat(ruling.at("/is_personal")).isEqualTo("true");
        assertThat(telegram.inline("sho").body().findValuesAsText("description"))
                .containsExactly("/showdown " + firstExample("showdown"), "/shout fusrodah");
        telegram.inline("settings lang:it");
        assertThat(textOf(telegram.say(1, "/shout fus"))).startsWith("1 word");
    }

    @Test
    void onlyAdminsChangeAGroupsSettingsAnonymousOnesToo() {
        ObjectNode asChannel = telegram.message(GROUP, 136817688, "/settings lang:it")
                .set("sender_chat", json("{'id':-9,'type':'channel'}"));
        ObjectNode anonymous = telegram.message(GROUP, 1087968824, "/settings lang:it");
        anonymous.set("sender_chat", anonymous.get("chat"));

        assertThat(textOf(telegram.say(telegram.message(GROUP, 1, "/settings lang:it"))))
                .startsWith("Only this chat's admins");
        assertThat(textOf(telegram.say(asChannel))).startsWith("Only this chat's admins");
        assertThat(textOf(telegram.say(telegram.message(GROUP, ADMIN, "/settings rules:ema"))))
                .startsWith("Settings saved");
        assertThat(textOf(telegram.say(anonymous))).startsWith("Impostazioni salvate");
        assertThat(textOf(telegram.say(telegram.message(GROUP, 1, "/settings"))))
                .contains("lang:it", "rules:ema");
        assertThat(textOf(telegram.say(1, "/shout fus"))).startsWith("1 word");
    }

    @Test
    void settingsFollowAGroupThatBecomesASupergroup() {
        telegram.say(telegram.message(GROUP, ADMIN, "/settings lang:it"));
        telegram.push("message", telegram.message(GROUP, 1, "").put("migrate_to_chat_id", -1_000_000_000_777L));

        assertThat(textOf(telegram.say(telegram.message(-1_000_000_000_777L, 1, "/shout fus"))))
                .startsWith("1 parola");
    }

    @Test
    void theSendersLanguageHoldsWithoutASetting() {
        ObjectNode italian = telegram.message(GROUP, 1, "/shout fus");
        italian.withObject("/from").put("language_code", "it-CH");
        ObjectNode silent = telegram.message(GROUP, 1, "/shout fus");
        silent.withObject("/from").remove("language_code");

        assertThat(textOf(telegram.say(italian))).startsWith("1 parola");
        assertThat(textOf(telegram.say(silent))).startsWith("1 word");
    }

    @Test
    void namesStayTextAndMentionsShowAsNames() {
        ObjectNode command =
                telegram.message(1, 1, "/showdown Anna Rossi:KhKc:9 @bruno:AsQs:9 <i>x&y:3c4c:9 board:AhKd7c7s2d");
        command.putArray("entities")
                .add(json("{'type':'text_mention','offset':10,'length':10}").set("user", LoopbackTelegram.user(5)));

        assertThat(htmlOf(telegram.say(command)))
                .startsWith("<b>Anna Rossi wins")
                .contains("<code>@bruno</code>", "<code>&lt;i&gt;x&amp;y</code>");
    }

    @Test
    void aReplyTooLongForACaptionRunsOnAndLosesNothing() {
        Call photo = telegram.say(1, "/essay 120");

        assertThat(photo.hasPicture()).isTrue();
        assertThat(textOf(photo)).startsWith("The ruling");
        assertThat(repliesIn(1).stream().flatMap(String::lines).filter(line -> line.startsWith("line")))
                .hasSize(120)
                .isSorted();
    }

    @Test
    void aBugOrAFailedDrawingIsAnsweredAndTheBotGoesOn() {
        assertThat(textOf(telegram.say(1, "/bug 1"))).startsWith("Something broke on my side");
        assertThat(textOf(telegram.say(1, "/smudge 1"))).isEqualTo("Smudged");
    }

    private static String firstExample(String command) {
        return Player.REFEREE.find(command).orElseThrow().usage().examples().get(0);
    }
}
