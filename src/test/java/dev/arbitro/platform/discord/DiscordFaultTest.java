package dev.arbitro.platform.discord;

import static dev.arbitro.testing.Loopback.ALWAYS;
import static dev.arbitro.testing.Loopback.CUT;
import static dev.arbitro.testing.Loopback.CUT_AFTER;
import static dev.arbitro.testing.LoopbackDiscord.commandData;
import static dev.arbitro.testing.LoopbackDiscord.isEphemeral;
import static dev.arbitro.testing.LoopbackDiscord.titleOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.arbitro.platform.FatalConfigException;
import dev.arbitro.platform.RequestQueue;
import dev.arbitro.platform.discord.InteractionResponder.Timing;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.Loopback;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiscordFaultTest extends DiscordFixture {

    private static final RequestQueue.Limits ROOMY = RequestQueue.Limits.allowing(1000);

    @ParameterizedTest
    @ValueSource(ints = {429, 500, 502, CUT})
    void aFirstResponseIsRetried(int fault) {
        start();
        discord.fail("/callback", 2, fault);

        assertThat(discord.say(ANNA, "/mahjong 11112345678999").hasPicture()).isTrue();
        assertThat(discord.failed()).hasSize(2);
    }

    @Test
    void aFirstResponseIsSentAgainIfItMeetsSilence() {
        start(new Timing(Eventually.LIMIT, Duration.ofSeconds(10)));
        discord.fail("/callback", 1, Loopback.SILENCE);

        assertThat(titleOf(discord.say(ANNA, "/shout fus"))).startsWith("1 word");
        assertThat(discord.failed()).hasSize(1);
    }

    @Test
    void aSlowRulingIsDeferredEvenIfTheDeferralsAnswerIsLost() {
        start(DEFERRING_AT_ONCE);
        discord.fail("/callback.*\"type\":5", 1, CUT_AFTER);
        String slow = discord.send(ANNA, commandData("/slow 1"));
        assertThat(discord.firstResponse(slow).at("/type")).isEqualTo(DEFERRAL);
        services.faultyGame.release();
        assertThat(titleOf(discord.await("PATCH .*" + slow + "/messages/@original")))
                .isEqualTo("At last");
    }

    @Test
    void aSlowRulingHoldsUpNoOther() {
        start();

        discord.send(ANNA, commandData("/slow 1"));

        assertThat(titleOf(discord.say(BRUNO, "/shout fus"))).startsWith("1 word");
    }

    @Test
    void aSlowRefusalIsStillEphemeral() {
        start(DEFERRING_AT_ONCE);
        String slow = discord.send(ANNA, commandData("/slow refuse"));
        discord.firstResponse(slow);
        services.faultyGame.release();

        assertThat(isEphemeral(discord.await("POST .*/webhooks/42/" + slow))).isTrue();
        assertThat(discord.served("DELETE .*" + slow)).hasSize(1);
    }

    @Test
    void aPictureThatIsNotTakenGivesWayToText() {
        start();
        discord.fail("ruling.png", ALWAYS, 413);

        Call reply = discord.say(ANNA, "/mahjong 11112345678999 private");
        assertThat(titleOf(reply)).startsWith("6 points");
        assertThat(reply.hasPicture()).isFalse();
        assertThat(isEphemeral(reply)).isTrue();
    }

    @Test
    void heavyCommandsCannotStarveLightOnesAndPastCapacityTheBotIsBusy() {
        start(new RequestQueue.Limits(100, 2, 2, 1000));
        int beyondCapacity = Runtime.getRuntime().availableProcessors() + 3;
        String last = "";
        for (int count = 0; count < beyondCapacity; count++) {
            last = discord.send(ANNA, commandData("/heavy 1"));
        }

        assertThat(titleOf(discord.firstResponse(last))).startsWith("I'm too busy");
        assertThat(titleOf(discord.say(BRUNO, "/shout fus"))).startsWith("1 word");
    }

    @Test
    void aFloodingUserIsToldOnceAndTheRestIsDismissed() {
        start(RequestQueue.Limits.allowing(2));
        List<Call> responses =
                Stream.generate(() -> discord.say(ANNA, "/shout fus")).limit(4).toList();

        assertThat(titleOf(responses.get(2))).isEqualTo("That's a lot of commands. Try again in 30 seconds.");
        assertThat(responses.get(3).at("/type")).isEqualTo(DEFERRAL);
        discord.await("DELETE .*@original");
        assertThat(titleOf(discord.say(BRUNO, "/shout fus"))).startsWith("1 word");
    }

    @Test
    void theGatewayResumesAndWhatCameMeanwhileIsAnswered() {
        start();
        discord.gateway().hangUp(4000);

        assertThat(titleOf(discord.say(ANNA, "/shout fus"))).startsWith("1 word");
        assertThat(discord.gateway().resumes()).hasSize(1);
        assertThat(discord.gateway().identifies()).hasSize(1);
    }

    @Test
    void startingIsRetried() {
        discord.fail("/gateway/bot", 2, 502);
        discord.fail("/commands", 1, 500);
        start();

        assertThat(discord.served("/commands")).hasSize(1);
    }

    @Test
    void withoutUserInstallTheCommandsStillServeServers() {
        discord.fail("/commands", 1, 400);
        start();

        assertThat(discord.await("/commands").body().at("/0/integration_types")).hasSize(1);
    }

    @Test
    void anEntryPointCommandIsKeptBesideTheBotsOwn() {
        discord.addEntryPoint();
        start();

        Call registration = discord.await("PUT .*/commands");
        assertThat(registration.body().findValuesAsText("name")).contains("launch", "riichi");
        assertThat(registration.body().at("/0/integration_types")).hasSize(2);
    }

    @Test
    void aHiddenVoiceChannelDoesNotSilenceItsServer() {
        start();
        discord.gateway().joinServer(ANNA.server());

        assertThat(titleOf(discord.say(ANNA, "/shout fus"))).startsWith("1 word");
    }

    @Test
    void whileRestStallsThreadsAreBoundedRepliesAreGivenUpAndTheBotIsDown() {
        start(Timing.STANDARD);
        discord.fail("/callback", ALWAYS, Loopback.SILENCE);
        int commands = 4 * DiscordBot.MAX_REST_CALLS;

        for (int count = 0; count < commands; count++) {
            discord.send(ANNA, commandData("/shout fus"));
        }

        discord.until("the bot to be down", () -> !bot.isUp());
        discord.until("every reply to be given up", () -> bot.waiting() == 0);
        assertThat(discord.failed().stream().map(Call::route).distinct())
                .as("those that were tried")
                .hasSizeLessThan(commands);
        discord.recover();
        // These are real deadlines, which a busy machine may miss.
        discord.until("the bot to be up", () -> {
            if (bot.waiting() == 0) {
                discord.send(BRUNO, commandData("/shout fus"));
            }
            return bot.isUp();
        });
    }

    @Test
    void whileTooManyHaveNoAnswerTheBotIsBusyAtOnce() {
        start();

        for (int count = 0; count <= RepliesInFlight.MAX_COMMANDS; count++) {
            discord.send(count % 2 == 0 ? ANNA : BRUNO, commandData("/slow 1"));
        }

        assertThat(isEphemeral(discord.await("too busy"))).isTrue();
    }

    @Test
    void withFewSessionsLeftTheNextWaitsForTheReset() {
        Duration untilReset = Duration.ofSeconds(30);
        discord.leaveSessions(3, untilReset);
        start();

        Instant asked = discord.served("/gateway/bot").get(0).at();
        assertThat(services.botClock.instant()).isAfterOrEqualTo(asked.plus(untilReset));
    }

    @Test
    void aRestartLoopNeverSpendsTheDaysSessions() {
        int remaining = 1000;
        Duration left = Duration.ofDays(1);
        while (true) {
            left = left.minusSeconds(2).minus(new IdentifyBudget(1000, remaining, left).pause());
            if (left.isNegative()) {
                break;
            }
            remaining--;
        }
        assertThat(remaining).isBetween(20, 100);
    }

    @Test
    void aCopyRunsItsOwnShardsAndLeavesRegisteringToTheFirst() {
        launch(ROOMY, Optional.of(new DiscordConfig.Shards(2, 2, 4)));
        discord.until("the bot to be up", bot::isUp);

        assertThat(discord.gateway().identifies().get(0).get("shard")).hasToString("[2,4]");
        assertThat(discord.served("/commands")).isEmpty();
        assertThat(titleOf(discord.say(ANNA, "/shout fus"))).startsWith("1 word");
    }

    @Test
    void aBadTokenEndsTheBot() {
        discord.fail("/gateway/bot", ALWAYS, 401);
        launch(ROOMY, Optional.empty());

        assertEndsOverItsToken();
    }

    @Test
    void aTokenThatIsResetLaterEndsTheBot() {
        start();
        discord.gateway().hangUp(4004);

        assertEndsOverItsToken();
        assertThat(bot.isUp()).isFalse();
    }

    private void assertEndsOverItsToken() {
        discord.until("the bot to end", end::isDone);
        assertThatThrownBy(end::join)
                .cause()
                .isInstanceOf(FatalConfigException.class)
                .hasMessageContaining("refused the bot token");
    }
}
