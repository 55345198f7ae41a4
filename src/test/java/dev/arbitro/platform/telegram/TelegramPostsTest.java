package dev.arbitro.platform.telegram;

import static dev.arbitro.testing.LoopbackTelegram.GROUP;
import static dev.arbitro.testing.LoopbackTelegram.htmlOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.platform.PostScheduler;
import dev.arbitro.store.SqlPosts;
import dev.arbitro.testing.Call;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TelegramPostsTest extends TelegramFixture {
    private static final String COMMAND = "/tournament ";
    private static final String START = "start poker Anna Bruno Carla buyin:20 time:10m";
    private static final Duration LEVEL = Duration.ofMinutes(10);

    private PostScheduler scheduler;

    @BeforeEach
    void startBot() {
        start();
        scheduler = new PostScheduler(
                new SqlPosts(services.database), services.chatService, List.of(bot.poster()), services.clock);
    }

    @Test
    void aPostGoesToTheTopicOfItsGameWithACountdown() {
        startClock(7);
        pass(LEVEL);

        assertThat(posts()).singleElement().satisfies(post -> {
            assertThat(post.at("/message_thread_id")).isEqualTo("7");
            long next = services.clock.instant().plus(LEVEL).getEpochSecond();
            assertThat(htmlOf(post))
                    .contains("Level 2", "<tg-time unix=\"" + next + "\" format=\"r\">in 10 min</tg-time>");
        });
    }

    @Test
    void aPostFollowsAGroupThatHasBecomeASupergroup() {
        startClock(0);
        telegram.fail(
                "/sendMessage ",
                1,
                400,
                "{\"ok\":false,\"error_code\":400,\"description\":\"Upgraded\",\"parameters\":{\"migrate_to_chat_id\":-1001}}");
        pass(LEVEL);
        pass(Duration.ofSeconds(1));

        assertThat(posts()).extracting(post -> post.at("/chat_id")).containsExactly("-1001");
    }

    @ParameterizedTest
    @ValueSource(ints = {429, 502})
    void aPostComesOnceAfterAFault(int status) {
        startClock(0);
        telegram.fail("/sendMessage ", 1, status);
        pass(LEVEL);
        pass(Duration.ofMinutes(1));
        pass(Duration.ofMinutes(1));

        assertThat(telegram.failed()).hasSize(1);
        assertThat(posts()).hasSize(1);
    }

    @Test
    void aBotThatWasRemovedStopsPosting() {
        startClock(0);
        telegram.fail("/sendMessage ", 1, 403);
        pass(LEVEL);
        pass(LEVEL);

        assertThat(telegram.failed()).hasSize(1);
        assertThat(posts()).isEmpty();
    }

    private void startClock(int topic) {
        for (String text : List.of(START, "clock start")) {
            telegram.say(telegram.message(GROUP, 1, COMMAND + text)
                    .put("is_topic_message", topic != 0)
                    .put("message_thread_id", topic));
        }
    }

    private void pass(Duration time) {
        services.clock.advance(time);
        scheduler.sendDue();
        telegram.until("the posts", scheduler::isIdle);
    }

    private List<Call> posts() {
        return telegram.served("/sendMessage ").stream()
                .filter(sent -> !sent.body().has("reply_parameters"))
                .toList();
    }
}
