package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Place;
import dev.arbitro.core.Posting;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.platform.PostScheduler;
import dev.arbitro.platform.Poster;
import dev.arbitro.platform.Poster.Delivery;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.Player;
import dev.arbitro.testing.TestClock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Phaser;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A clock's posts, from the entry that asks for them to the platform, in levels of ten minutes. */
abstract class PostsContract extends ChatFixture {
    private static final String COMMAND = "/tournament ";
    private static final String START = "start poker Anna Bruno Carla buyin:20 time:10m";

    private final TestClock clock = new TestClock();
    private final Platform platform = new Platform();
    private Database database;
    private PostScheduler scheduler;

    private record Attempt(Place place, String title, String nonce) {}

    private static final class Platform implements Poster {
        final List<Attempt> attempts = new CopyOnWriteArrayList<>();
        final Queue<Supplier<Delivery>> faults = new ConcurrentLinkedQueue<>();
        volatile boolean dropsRepeats;
        volatile Runnable duringWait = () -> {};

        @Override
        public String platform() {
            return Player.PLACE.chat().platform();
        }

        @Override
        public boolean dropsRepeats() {
            return dropsRepeats;
        }

        @Override
        public void awaitTurn(Place place) {
            duringWait.run();
        }

        @Override
        public Delivery post(Place place, Response post, String nonce) {
            attempts.add(new Attempt(place, post.rendered().title().plain(), nonce));
            return faults.isEmpty() ? new Delivery.Sent() : faults.remove().get();
        }
    }

    @BeforeEach
    void startClock() {
        database = open();
        chat = new ChatService(Player.REFEREE, SqlStorage.on(database, clock), clock, ZoneOffset.UTC);
        scheduler = schedulerOn(database);
        enter(START);
        enter("clock start");
    }

    /** A number is so many minutes passing, after which the scheduler looks; with a {@code !} it is down. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            9                                         | ''
            10, 0, 5, 5                               | 2 3
            35, 0, 5                                  | 4 5
            5, clock pause, 60                        | ''
            5, clock pause, 60, clock resume, 4       | ''
            5, clock pause, 60, clock resume, 5       | 2
            5, clock pause, 1, undo, 4                | 2
            5, clock pause, 10, undo, 0, 5            | 3
            5, clock +5m, 5                           | ''
            5, clock +5m, 10                          | 2
            5, clock +5m, undo, 5                     | 2
            5, clock stop, 60                         | ''
            undo, 10                                  | ''
            cancel, 10                                | ''
            10!, cancel, 0                            | ''
            10!, rebuy Anna, 0, 0                           | 2
            10, rebuy Anna, undo, 0                         | 2
            5, clock pause, 1, rebuy Anna, delete 3, 4 | 2
            1, edit 1 start poker Anna Bruno Carla buyin:20 time:4m, 3 | 2
            out Anna, out Bruno, 10                   | ''
            out Anna, out Bruno, undo, 10             | 2
            5000                                      | ''
            """)
    void postsWhatTheGameAsksForAsItStands(String script, String levels) {
        for (String step : script.split(", ", -1)) {
            if (step.matches("\\d+!")) {
                clock.advance(Duration.ofMinutes(Long.parseLong(step.replace("!", ""))));
            } else if (step.matches("\\d+")) {
                pass(Duration.ofMinutes(Long.parseLong(step)));
            } else {
                enter(step);
            }
        }
        assertThat(levelsPosted()).isEqualTo(levels);
    }

    @Test
    void aRoundOfMahjongIsWarnedOfItsEndAndThenToldOfIt() {
        Stream.of("cancel", "start Anna Bruno Carla Dario rounds:2 time:90m", "next", "clock start")
                .forEach(this::enter);
        pass(Duration.ofMinutes(74));
        assertThat(platform.attempts).isEmpty();
        Stream.of(1, 14).map(Duration::ofMinutes).forEach(this::pass);
        assertThat(platform.attempts)
                .singleElement()
                .extracting(Attempt::title)
                .asString()
                .contains("15 min");
        Stream.of(1, 600).map(Duration::ofMinutes).forEach(this::pass);
        assertThat(platform.attempts).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void ofCopiesThatAllSeeItDueOneSendsIt(boolean dropsRepeats) {
        platform.dropsRepeats = dropsRepeats;
        List<PostScheduler> copies =
                Stream.generate(this::open).limit(3).map(this::schedulerOn).toList();
        Phaser allSawIt = new Phaser(copies.size());
        platform.duringWait = allSawIt::arriveAndAwaitAdvance;
        clock.advance(Duration.ofMinutes(10));
        copies.forEach(PostScheduler::sendDue);
        Eventually.holds("the copies", () -> copies.stream().allMatch(PostScheduler::isIdle));
        assertThat(levelsPosted()).isEqualTo("2");
    }

    @Test
    void aPostThatACrashCutShortIsSentAgainWithItsNonce() {
        platform.dropsRepeats = true;
        crashWhilePosting();
        assertThat(levelsPosted()).isEqualTo("2 2 3");
        assertThat(platform.attempts.get(0).nonce())
                .hasSizeLessThanOrEqualTo(25)
                .isEqualTo(platform.attempts.get(1).nonce())
                .isNotEqualTo(platform.attempts.get(2).nonce());
    }

    @Test
    void withoutANonceItIsNotSentAgain() {
        crashWhilePosting();
        assertThat(levelsPosted()).isEqualTo("2 3");
    }

    private void crashWhilePosting() {
        platform.faults.add(() -> {
            throw new CancellationException("killed");
        });
        pass(Duration.ofMinutes(10));
        scheduler = schedulerOn(open());
        pass(Duration.ofSeconds(5));
        pass(Duration.ofSeconds(5));
        pass(Duration.ofMinutes(10));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPostThatFailsIsTriedUntilItGoes(boolean dropsRepeats) {
        platform.dropsRepeats = dropsRepeats;
        platform.faults.add(() -> new Delivery.Postponed(Duration.ofSeconds(20)));
        platform.faults.add(() -> new Delivery.Failed("502"));
        pass(Duration.ofMinutes(10));
        pass(Duration.ofSeconds(19));
        assertThat(levelsPosted()).isEqualTo("2");
        Stream.of(1, 30, 30).map(Duration::ofSeconds).forEach(this::pass);
        assertThat(levelsPosted()).isEqualTo("2 2 2");
    }

    @Test
    void aRefusalEndsThePostsUntilTheNextEntry() {
        platform.faults.add(() -> new Delivery.Refused("403"));
        pass(Duration.ofMinutes(10));
        pass(Duration.ofMinutes(10));
        enter("rebuy Anna");
        pass(Duration.ofMinutes(10));
        assertThat(levelsPosted()).isEqualTo("2 4");
    }

    @Test
    void aPauseWhileThePostWaitsForItsTurnStopsIt() {
        platform.duringWait = () -> enter("clock pause");
        pass(Duration.ofMinutes(10));
        assertThat(platform.attempts).isEmpty();
    }

    @Test
    void postsFollowAChatThatMoves() {
        ChatId moved = new ChatId(platform.platform(), "moved");
        new SqlGames(database).move(Player.PLACE.chat(), moved);
        pass(Duration.ofMinutes(10));
        assertThat(platform.attempts).extracting(Attempt::place).containsExactly(Place.wholeChat(moved));
    }

    @Test
    void whereItMayNotPostItSaysSoAndDoesNotTry() {
        enter("clock pause");
        Sender admin = admin();
        assertThat(say(admin.with(admin.envelope().with(Posting.NO_RIGHT)), COMMAND + "clock resume"))
                .contains("I cannot post in this channel", "Next level in 10 min");
        pass(Duration.ofMinutes(10));
        assertThat(platform.attempts).isEmpty();
    }

    private PostScheduler schedulerOn(Database shared) {
        ChatService service = new ChatService(Player.REFEREE, SqlStorage.on(shared, clock), clock, ZoneOffset.UTC);
        return new PostScheduler(new SqlPosts(shared), service, List.of(platform), clock);
    }

    private void enter(String text) {
        Response response = chat.respond(admin(), typed(COMMAND + text));
        assertThat(response.confirmsChange()).as(read(response)).isTrue();
    }

    private void pass(Duration time) {
        clock.advance(time);
        scheduler.sendDue();
        Eventually.holds("the posts", scheduler::isIdle);
    }

    private String levelsPosted() {
        return String.join(
                " ",
                platform.attempts.stream()
                        .map(attempt -> attempt.title().replaceAll("\\D*(\\d+).*", "$1"))
                        .toList());
    }
}
