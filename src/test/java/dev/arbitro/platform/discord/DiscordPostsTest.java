package dev.arbitro.platform.discord;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.platform.PostScheduler;
import dev.arbitro.store.SqlPosts;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.Loopback;
import dev.arbitro.testing.LoopbackDiscord.Seat;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import net.dv8tion.jda.api.Permission;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DiscordPostsTest extends DiscordFixture {
    private static final String COMMAND = "/tournament ";
    private static final String START = "start poker Anna Bruno Carla buyin:20 time:10m";
    private static final String POSTS = "/channels/\\d+/messages";
    private static final Duration LEVEL = Duration.ofMinutes(10);

    private PostScheduler scheduler;

    @BeforeEach
    void startBot() {
        start();
        scheduler = new PostScheduler(
                new SqlPosts(services.database), services.chatService, List.of(bot.poster()), services.clock);
    }

    @Test
    void aPostGoesToItsChannelAndPingsNobody() {
        discord.gateway().joinServer(ANNA.server());
        assertThat(startClock(ANNA).text()).doesNotContain("cannot post");
        pass(LEVEL);

        assertThat(discord.served(POSTS)).singleElement().satisfies(post -> {
            assertThat(post.route()).endsWith("/channels/301/messages");
            assertThat(post.at("/content")).contains("Level 2");
            assertThat(post.body().at("/allowed_mentions/parse").toString()).isEqualTo("[]");
        });
    }

    @Test
    void aPostWhoseAnswerWasLostIsSentAgainWithTheSameNonce() {
        startClock(Seat.of(1, 0));
        discord.fail(POSTS, 1, Loopback.CUT_AFTER);
        pass(LEVEL);
        pass(Duration.ofMinutes(1));

        List<Call> sent = discord.served("/channels/7001/messages");
        assertThat(sent).hasSize(2).allMatch(post -> post.at("/enforce_nonce").equals("true"));
        assertThat(sent.get(0).at("/nonce")).isNotEmpty().isEqualTo(sent.get(1).at("/nonce"));
    }

    @Test
    void aBotThatWasRemovedStopsPosting() {
        startClock(Seat.of(1, 0));
        discord.fail(POSTS, 1, 403);
        pass(LEVEL);
        pass(LEVEL);

        assertThat(discord.failed()).hasSize(1);
        assertThat(discord.served(POSTS)).isEmpty();
    }

    @Test
    void aUsersAppSaysThatItCannotPostAndShowsACountdown() {
        long next = services.clock.instant().plus(LEVEL).getEpochSecond();
        assertThat(startClock(ANNA).text()).contains("only a user's app", "<t:" + next + ":R>");
        pass(LEVEL);

        assertThat(discord.served(POSTS)).isEmpty();
    }

    @Test
    void withoutTheRightItSaysSo() {
        discord.gateway().joinServer(ANNA.server());
        discord.grant(Permission.getRaw(Permission.VIEW_CHANNEL, Permission.MESSAGE_EMBED_LINKS));

        assertThat(startClock(ANNA).text()).contains("cannot post in this channel");
    }

    @Test
    void theInviteLinkAsksForTheRights() throws IOException {
        assertThat(bot.check()).anyMatch(finding -> finding.endsWith("&permissions=274877926400"));
    }

    private Call startClock(Seat seat) {
        discord.say(seat, COMMAND + START);
        return discord.say(seat, COMMAND + "clock start");
    }

    private void pass(Duration time) {
        services.clock.advance(time);
        scheduler.sendDue();
        discord.until("the posts", scheduler::isIdle);
    }
}
