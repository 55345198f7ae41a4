package dev.arbitro.platform.discord;

import static dev.arbitro.testing.Loopback.json;
import static dev.arbitro.testing.LoopbackDiscord.isEphemeral;
import static dev.arbitro.testing.LoopbackDiscord.titleOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.arbitro.core.Usage;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.LoopbackDiscord;
import dev.arbitro.testing.LoopbackDiscord.Seat;
import java.util.List;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DiscordChatTest extends DiscordFixture {

    @BeforeEach
    void startBot() {
        start();
    }

    @Test
    void aRulingIsAnEmbedWithItsPictureAndPingsNobody() {
        Call reply = discord.say(ANNA, "/mahjong 11112345678999");

        assertThat(titleOf(reply)).isEqualTo("6 points: 111 123 456 789 99");
        assertThat(reply.at("/data/content")).as("for those who see no embeds").isEqualTo(titleOf(reply));
        assertThat(isEphemeral(reply)).isFalse();
        assertThat(reply.hasPicture()).isTrue();
        assertThat(reply.at("/data/embeds/0/image/url"))
                .isEqualTo("attachment://" + reply.at("/data/attachments/0/filename"));
        assertThat(reply.at("/data/attachments/0/description")).isNotBlank();
        assertThat(reply.body().at("/data/allowed_mentions/parse")).hasToString("[]");
    }

    @Test
    void aCommandWithoutVerbsHasOneOptionRequiredUnlessItWorksBare() {
        for (JsonNode command : discord.await("PUT .*/applications/42/commands").body()) {
            String name = command.get("name").asText();
            Usage usage = services.referee.find(name).orElseThrow().usage();
            if (usage.has(Usage.Trait.TAKES_FILE)) {
                assertThat(command.at("/options/0/type").asInt()).isEqualTo(OptionType.ATTACHMENT.getKey());
            } else if (command.at("/options/0/type").asInt() != OptionType.SUB_COMMAND.getKey()) {
                assertThat(command.get("options")).as(name).hasSize(1);
                assertThat(command.at("/options/0/required").asBoolean())
                        .as(name)
                        .isNotEqualTo(usage.has(Usage.Trait.WORKS_BARE));
                assertThat(command.at("/options/0/autocomplete").asBoolean()).isTrue();
            }
            assertThat(command.get("integration_types")).hasSize(2);
            assertThat(command.get("contexts")).hasSize(3);
            assertThat(command.at("/description_localizations/it").asText()).isNotBlank();
        }
        assertThat(discord.await("PUT .*/applications/42/commands").body().findValues("name_localizations"))
                .map(names -> names.path("it").asText())
                .contains("punti", "attese", "aiuto");
        int privileged = 1 << 1 | 1 << 8 | 1 << 15;
        assertThat(discord.gateway().identifies().get(0).get("intents").asInt() & privileged)
                .isZero();
    }

    @Test
    void refusalsAndPrivateRulingsAreEphemeral() {
        assertThat(isEphemeral(discord.say(ANNA, "/shout rodah"))).isTrue();

        Call secret = discord.say(ANNA, HAND + " private");
        Call pressed = discord.press(ANNA, secret, "tsumo");
        assertThat(isEphemeral(secret)).isTrue();
        assertThat(pressed.at("/type")).isEqualTo(UPDATE);
        assertThat(discord.press(ANNA, secret, "dealer:on").at("/data/embeds/0/footer/text"))
                .endsWith(" private");
    }

    @Test
    void theDialogueTakesPickedAndTypedCardsFromWhoeverBeganIt() {
        Call step = discord.tap(ANNA, discord.say(ANNA, "/poker"), "K♥");
        assertThat(step.at("/type")).isEqualTo(UPDATE);
        Call intruder = discord.tap(BRUNO, step, "2♥");
        assertThat(isEphemeral(intruder)).isTrue();
        assertThat(titleOf(intruder)).contains("whoever began it");

        for (String card : List.of("Kh", "zz", "Ks", "Kd", "7s", "7d")) {
            step = discord.submit(ANNA, step, discord.press(ANNA, step, MessageComponents.TYPE), card);
        }
        assertThat(titleOf(step)).containsIgnoringCase("full house");
        assertThat(step.body().at("/data/components")).isEmpty();
    }

    @Test
    void aDialogueCanBeCancelled() {
        Call question = discord.say(ANNA, "/poker");

        assertThat(titleOf(discord.tap(ANNA, question, "✕ Cancel"))).isEqualTo("Cancelled.");
        assertThat(titleOf(discord.tap(ANNA, question, "K♥"))).startsWith("I can't read that button");
    }

    @Test
    void anOldQuestionKeepsItsOwnHand() {
        Call old = discord.tap(ANNA, discord.say(ANNA, "/poker"), "K♥");
        Call newer = discord.tap(ANNA, discord.say(ANNA, "/poker"), "2♣");

        assertThat(discord.tap(ANNA, old, "K♠").at("/data/embeds/0/description"))
                .isEqualTo("So far: K♥ K♠");
        Call typed = discord.submit(ANNA, newer, discord.press(ANNA, newer, MessageComponents.TYPE), "3d");
        assertThat(typed.at("/data/embeds/0/description")).isEqualTo("So far: 2♣ 3♦");
    }

    @Test
    void aCardThatIsTakenBackAndThenTypedStaysInTheHand() {
        Call tapped = discord.tap(ANNA, discord.say(ANNA, "/poker"), "K♥");
        Call undone = discord.tap(ANNA, tapped, "↩ Undo");
        Call typed = discord.submit(ANNA, undone, discord.press(ANNA, undone, MessageComponents.TYPE), "Kh");

        assertThat(discord.tap(ANNA, typed, "K♠").at("/data/embeds/0/description"))
                .isEqualTo("So far: K♥ K♠");
    }

    @Test
    void theFirstReleasesMenuAndCancelButtonStillWork() {
        JsonNode question = discord.say(ANNA, "/poker").body().get("data");

        assertThat(titleOf(discord.pick(ANNA, question, "1|1|dialogue:pick0", "K♥")))
                .isEqualTo("Card 2 of 5?");
        assertThat(titleOf(discord.press(ANNA, question, "1|1|dialogue:cancel")))
                .isEqualTo("Cancelled.");
    }

    @Test
    void aFixIsOneTapAndItsRulingIsPublic() {
        Call fixed = discord.tap(ANNA, discord.say(ANNA, HAND + " tusmo"), "Try that");

        assertThat(isEphemeral(fixed)).isFalse();
        assertThat(fixed.at("/data/embeds/0/footer/text")).contains(" tsumo");
    }

    @Test
    void theAskersButtonUpdatesTheMessageAndAnothersIsAnsweredApart() {
        Call ruling = discord.say(ANNA, HAND);

        Call own = discord.press(ANNA, ruling, "dealer:on");
        assertThat(own.at("/type")).isEqualTo(UPDATE);
        assertThat(titleOf(own)).contains("1500");
        assertThat(own.body().at("/data/attachments"))
                .as("the old picture goes")
                .hasSize(1);

        Call others = discord.press(BRUNO, ruling, "dealer:on");
        assertThat(others.at("/type")).isEqualTo(MESSAGE);
        assertThat(isEphemeral(others)).isTrue();
        assertThat(titleOf(others)).contains("1500");
        assertThat(discord.press(BRUNO, others, "tsumo").at("/type"))
                .as("his copy is his own")
                .isEqualTo(UPDATE);
    }

    @Test
    void aRefusalsButtonTakesTheRulingToTheTable() {
        Call refusal = discord.say(ANNA, "/riichi 123m567p24s789s44z +3s");
        Call ruling = discord.press(ANNA, refusal, "riichi:on");

        assertThat(ruling.at("/type")).isEqualTo(MESSAGE);
        assertThat(isEphemeral(ruling)).isFalse();
        assertThat(titleOf(ruling)).contains("1300");
    }

    @Test
    void aButtonOfTheFirstReleaseWorksWithNothingStored() {
        JsonNode old = json("{'embeds':[{'footer':{'text':'/riichi 234m567p2245s chi:678m +3s ron rules:tenhou'}}]}");

        assertThat(titleOf(discord.press(ANNA, old, "1|1|dealer:on"))).contains("1500");
        assertThat(titleOf(discord.press(ANNA, old, "junk"))).startsWith("I can't read that button");
    }

    @Test
    void everyChoiceContinuesWhatWasTypedAndItsNameWorksAsInput() {
        String typed = HAND.substring("/riichi ".length());
        JsonNode choices = discord.autocomplete(ANNA, HAND).body().at("/data/choices");

        assertThat(choices).hasSizeBetween(2, 25).allSatisfy(choice -> {
            assertThat(choice.get("name").asText())
                    .startsWith(choice.get("value").asText());
            assertThat(choice.get("value").asText()).startsWith(typed);
        });
        String first = choices.at("/0/name").asText();
        assertThat(first).contains("1000");
        assertThat(titleOf(discord.say(ANNA, "/riichi " + first + " dealer"))).contains("1500");
        assertThat(discord.autocomplete(ANNA, HAND + " riichi".repeat(12))
                        .body()
                        .at("/data/choices"))
                .isEmpty();
    }

    @Test
    void aServersSettingsNeedManageServerAndADirectMessageHasItsOwn() {
        assertThat(titleOf(discord.say(ANNA, "/settings lang:it"))).startsWith("Only this chat's admins");
        assertThat(titleOf(discord.say(new Seat(3, 300, true, "en-US"), "/settings lang:it")))
                .isEqualTo("Impostazioni salvate");

        assertThat(titleOf(discord.say(ANNA, "/shout fus"))).startsWith("1 parola");
        assertThat(titleOf(discord.say(Seat.of(1, 0), "/shout fus"))).startsWith("1 word");
        assertThat(titleOf(discord.say(new Seat(1, 0, false, "it"), "/shout fus")))
                .startsWith("1 parola");
        assertThat(titleOf(discord.say(Seat.of(1, 0), "/settings rules:wrc"))).isEqualTo("Settings saved");
    }

    @Test
    void namesStayTextAndMentionsShowAsNames() {
        ObjectNode command =
                LoopbackDiscord.commandData("/showdown <@55>:KhKc:9 **x**:AsQs:9 @everyone:3c4c:9 board:AhKd7c7s2d");
        ObjectNode resolved = command.putObject("resolved");
        resolved.putObject("users").set("55", json("{'id':'55','username':'b','discriminator':'0','avatar':null}"));
        resolved.putObject("members").set("55", LoopbackDiscord.member("0").put("nick", "Bruno Neri"));
        Call reply = discord.firstResponse(discord.send(ANNA, command));

        assertThat(titleOf(reply)).startsWith("Bruno Neri wins");
        assertThat(reply.at("/data/embeds/0/description")).contains("`**x**`", "`@everyone`");
    }

    @Test
    void aLongReplyRunsOnAndAnOverlongOneKeepsItsRuling() {
        assertThat(String.join(
                                "\n",
                                discord.say(ANNA, "/essay 110")
                                        .body()
                                        .at("/data/embeds")
                                        .findValuesAsText("description"))
                        .lines())
                .hasSize(110);

        Call overlong = discord.say(ANNA, "/essay 200");
        assertThat(titleOf(overlong)).isEqualTo("The ruling");
        assertThat(overlong.at("/data/embeds/1/description")).endsWith("…");
    }

    @Test
    void aBugOrAFailedDrawingIsAnsweredAndTheBotGoesOn() {
        assertThat(titleOf(discord.say(ANNA, "/bug 1"))).startsWith("Something broke on my side");
        assertThat(titleOf(discord.say(ANNA, "/smudge 1"))).isEqualTo("Smudged");
    }
}
