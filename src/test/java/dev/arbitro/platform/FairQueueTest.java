package dev.arbitro.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Place;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Eventually;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A job is named by its chat's letter, its user's letter and a number. */
class FairQueueTest {

    private final CompletableFuture<Void> released = new CompletableFuture<>();
    private final List<String> started = new CopyOnWriteArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Aa1 Aa2 Aa3 Bb1 Bb2 Cc1 | Aa1 Bb1 Cc1 Aa2 Bb2 Aa3
            Aa1 Aa2 Aa3 Ab1 Cc1     | Aa1 Cc1 Ab1 Aa2 Aa3
            Aa1 Ab1 Ac1 Ad1 Be1     | Aa1 Be1 Ab1 Ac1 Ad1
            """)
    void chatsTakeTurnsAndSoDoTheirUsers(String sent, String run) {
        assertThat(orderOf(sent, 10)).isEqualTo(run);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Aa1 Aa2 Aa3 Aa4 Aa5 | Aa1 Aa2 Aa3 Aa4
            Aa1 Aa2 Aa3 Aa4 Bb1 | Aa1 Bb1 Aa2 Aa3
            Aa1 Aa2 Aa3 Aa4 Ab1 | Aa1 Ab1 Aa2 Aa3
            Aa1 Ab1 Ac1 Ad1 Be1 | Aa1 Be1 Ab1 Ac1
            Aa1 Bb1 Cc1 Dd1 Ee1 | Aa1 Bb1 Cc1 Dd1
            Aa1 Bb1 Bb2 Cc1 Cc2 | Aa1 Bb1 Cc1 Bb2
            """)
    void inAFullQueueWhoeverHasTheMostGivesUpAPlace(String sent, String run) {
        assertThat(orderOf(sent, 3)).isEqualTo(run);
    }

    @Test
    void oneChatLeavesThreadsForTheOthers() {
        FairQueue queue = new FairQueue("test", 4, 10);
        submit(queue, "Aa1 Ab1 Ac1 Ad1 Be1");

        Eventually.holds("the other chat", () -> started.contains("Be1") && started.size() >= 3);
        assertThat(started).containsExactlyInAnyOrder("Aa1", "Ab1", "Be1");
        released.complete(null);
    }

    @Test
    void aJobThatFailsFreesItsThread() {
        FairQueue queue = new FairQueue("test", 1, 10);
        released.completeExceptionally(new IllegalStateException("planted"));

        assertThat(submit(queue, "Aa1 Aa2"))
                .allSatisfy(result -> assertThat(result)
                        .failsWithin(Eventually.LIMIT)
                        .withThrowableThat()
                        .withMessageContaining("planted"));
    }

    /** On one thread, which the first job holds until all have been sent. */
    private String orderOf(String jobs, int capacity) {
        List<CompletableFuture<String>> results = submit(new FairQueue("test", 1, capacity), jobs);
        released.complete(null);
        assertThat(results.stream()
                        .map(CompletableFuture::join)
                        .filter(result -> !result.equals("busy"))
                        .toList())
                .containsExactlyInAnyOrderElementsOf(started);
        return String.join(" ", started);
    }

    private List<CompletableFuture<String>> submit(FairQueue queue, String jobs) {
        return Stream.of(jobs.split(" "))
                .map(job -> queue.submit(senderOf(job), () -> run(job), () -> "busy"))
                .toList();
    }

    private String run(String job) {
        started.add(job);
        released.join();
        return job;
    }

    private static Sender senderOf(String job) {
        Place place = Place.wholeChat(new ChatId("test", job.substring(0, 1)));
        return new Sender(place, job.substring(1, 2), Sender.Role.MEMBER, job, Language.EN, Map.of());
    }
}
