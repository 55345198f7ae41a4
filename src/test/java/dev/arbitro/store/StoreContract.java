package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Place;
import dev.arbitro.core.Settings;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.DialogueStore;
import dev.arbitro.core.store.Inbox;
import dev.arbitro.core.store.PressStore;
import dev.arbitro.core.store.ReplyLinks;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.TestClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the stores do on either database. */
abstract class StoreContract {

    private static final ChatId CHAT = new ChatId("telegram", "-1'; DROP TABLE chat_setting; --");
    private static final ChatId OTHER = new ChatId("telegram", "-2");

    private final TestClock clock = new TestClock();
    private final List<Database> opened = new ArrayList<>();
    private Database database;

    /** Another connection to the same, at first empty, database. */
    abstract Database connect();

    @BeforeEach
    void openFirst() {
        database = open();
    }

    @AfterEach
    void closeAll() {
        opened.forEach(Database::close);
    }

    @Test
    void settingsAreKeptForEachChatAndChangedOneByOne() {
        save(CHAT, settings("lang", "it", "rules", "ema"));
        save(CHAT, settings("rules", "wrc", "game", "stud"));

        assertThat(new SqlSettings(open()).load(CHAT).chosen())
                .isEqualTo(Map.of("lang", "it", "rules", "wrc", "game", "stud"));
        assertThat(new SqlSettings(database).load(OTHER)).isEqualTo(Settings.NONE);
    }

    @Test
    void movingKeepsWhatTheNewChatChoseAndMayBeRepeated() {
        SqlSettings store = new SqlSettings(database);
        save(CHAT, settings("lang", "it", "rules", "ema"));
        save(OTHER, settings("rules", "wrc", "game", "stud"));
        store.move(CHAT, OTHER);
        store.move(CHAT, OTHER);

        assertThat(store.load(OTHER).chosen()).isEqualTo(Map.of("lang", "it", "rules", "wrc", "game", "stud"));
        assertThat(store.load(CHAT)).isEqualTo(Settings.NONE);
    }

    @Test
    void pressesKeepTheirOrderAndCountOnce() {
        PressStore store = new SqlPresses(database, Clock.systemUTC());
        PressStore.Press first = new PressStore.Press("z", "/a", "/b");
        PressStore.Press second = new PressStore.Press("y", "/b", "/c");
        Stream.of(first, second, first).forEach(press -> store.add(CHAT, "7", press));

        assertThat(store.on(CHAT, "7")).containsExactly(first, second);
        assertThat(store.on(OTHER, "7")).isEmpty();
        store.forget(CHAT, "7");
        assertThat(store.on(CHAT, "7")).isEmpty();
    }

    @Test
    void aDialogueIsReplacedAndRemoved() {
        SqlDialogues store = new SqlDialogues(database);
        store.save(CHAT, "1", waiting(""));
        store.save(CHAT, "1", waiting("K♦"));

        assertThat(store.find(CHAT, "1")).contains(waiting("K♦"));
        assertThat(store.find(CHAT, "2")).isEmpty();
        DialogueStore.Progress ended = new DialogueStore.Progress(
                "poker", Optional.empty(), Optional.of(new DialogueStore.Step("9", "K♦")), clock.instant());
        store.save(CHAT, "1", ended);
        assertThat(store.find(CHAT, "1")).contains(ended);
        store.remove(CHAT, "1");
        assertThat(store.find(CHAT, "1")).isEmpty();
    }

    @Test
    void anItemIsAcceptedOnceUntilItIsForgotten() {
        Inbox inbox = inbox();
        assertThat(inbox.accept(List.of(item(1), item(2)))).containsExactly(item(1), item(2));
        inbox.finish(item(1));
        assertThat(inbox().accept(List.of(item(1), item(2), item(3)))).containsExactly(item(3));

        inbox.forget(clock.instant().plusSeconds(1));
        assertThat(inbox.accept(List.of(item(1), item(2)))).containsExactly(item(1));
        assertThat(new SqlInbox(database, "another bot", clock).adoptAll()).isEmpty();
    }

    @Test
    void aCopyAdoptsOnlyWhatAnotherHasAbandoned() {
        Inbox first = inbox();
        Inbox second = inbox();
        first.accept(List.of(item(10), item(9)));
        clock.advance(SqlInbox.LEASE.minusSeconds(1));
        first.renew();
        clock.advance(SqlInbox.LEASE.minusSeconds(1));
        assertThat(second.adoptAbandoned()).isEmpty();

        clock.advance(Duration.ofSeconds(2));
        assertThat(second.adoptAbandoned()).containsExactly(item(9), item(10));
        assertThat(first.adoptAbandoned()).isEmpty();
        second.release();
        assertThat(first.adoptAbandoned()).hasSize(2);
    }

    @Test
    void aLaneKeepsItsOrderAcrossCopies() {
        Inbox first = inbox();
        Inbox second = inbox();
        first.accept(List.of(item(1)));
        second.accept(List.of(item(2)));

        assertThat(first.turnOf(item(1))).isEqualTo(Inbox.Turn.NOW);
        assertThat(second.turnOf(item(2))).isEqualTo(Inbox.Turn.LATER);
        second.adoptAll();
        assertThat(first.turnOf(item(1))).isEqualTo(Inbox.Turn.NEVER);
        second.finish(item(1));
        assertThat(second.turnOf(item(2))).isEqualTo(Inbox.Turn.NOW);
    }

    @Test
    void aLinkIsFoundFromEitherEnd() {
        SqlReplyLinks links = new SqlReplyLinks(database, clock);
        links.save(CHAT, link(1, 2));
        links.save(CHAT, link(1, 3, 4));

        assertThat(links.findBySource(CHAT, 1)).contains(link(1, 3, 4));
        assertThat(links.findByReply(CHAT, 3)).contains(link(1, 3, 4));
        assertThat(links.findByReply(CHAT, 2)).isEmpty();
    }

    @Test
    void aPromptIsReplacedAndRemovingAnOlderOneLeavesIt() {
        SqlPrompts prompts = new SqlPrompts(database, clock);
        prompts.save(CHAT, "1", 7);
        prompts.save(CHAT, "1", 8);

        prompts.remove(CHAT, "1", 7);
        assertThat(prompts.find(CHAT, "1")).contains(8);

        prompts.remove(CHAT, "1", 8);
        assertThat(prompts.find(CHAT, "1")).isEmpty();
    }

    @Test
    void housekeepingBoundsByAgeAndBySize() {
        SqlReplyLinks links = new SqlReplyLinks(database, clock);
        new SqlDialogues(database).save(CHAT, "1", waiting(""));
        for (int message = 1; message <= 5; message++) {
            links.save(CHAT, link(message, 100 + message));
            clock.advance(Duration.ofHours(1));
        }
        new Housekeeping(database, clock, 2).sweep();

        assertThat(IntStream.rangeClosed(1, 5)
                        .filter(message -> links.findBySource(CHAT, message).isPresent()))
                .containsExactly(4, 5);
        assertThat(new SqlDialogues(database).find(CHAT, "1")).isEmpty();
    }

    @Test
    void copiesThatStartTogetherMigrateOnce() {
        List<CompletableFuture<Integer>> starts = Stream.generate(this::open)
                .limit(3)
                .map(copy -> CompletableFuture.supplyAsync(
                        () -> Eventually.get("the store", () -> BestEffort.get(copy::check)),
                        work -> new Thread(work).start()))
                .toList();

        assertThat(starts).map(CompletableFuture::join).containsOnly(database.check());
    }

    void createFirstRelease() throws IOException, SQLException {
        String dump = Files.readString(Path.of("src/test/resources/releases/schema-1.sql"));
        try (Connection connection = DriverManager.getConnection(url());
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(dump);
        }
    }

    @Test
    void aDatabaseOfTheFirstReleaseOpensWhole() throws IOException, SQLException {
        createFirstRelease();
        ChatId chat = new ChatId("telegram", "-500");

        assertThat(new SqlSettings(database).load(chat)).isEqualTo(settings("lang", "it", "rules", "ema"));
        assertThat(new SqlDialogues(database).find(chat, "1").orElseThrow().state())
                .contains("kq jq");
        assertThat(new SqlReplyLinks(database, clock).findBySource(chat, 1)).contains(link(1, 3, 4));
        assertThat(inbox().adoptAll()).containsExactly(item(7));
    }

    abstract String url();

    @Test
    void aNewerSchemaIsLeftAlone() {
        database.run(sql -> sql.update("INSERT INTO schema_version VALUES (999)"));

        assertThatThrownBy(open()::check)
                .isInstanceOf(StoreException.class)
                .hasMessageContaining("newer than this Arbitro");
    }

    @Test
    void anEffectCountsOnceForEachSourceAndChat() {
        Effect italian = new Effect.SaveSettings(settings("lang", "it", "rules", "ema"));
        new SqlEffects(database, clock).commit(Place.wholeChat(CHAT), "7", italian);
        save(CHAT, settings("lang", "en", "rules", "wrc"));

        new SqlEffects(open(), clock).commit(Place.wholeChat(CHAT), "7", italian);
        new SqlEffects(database, clock).commit(Place.wholeChat(OTHER), "7", italian);

        assertThat(new SqlSettings(database).load(CHAT).chosen()).containsEntry("lang", "en");
        assertThat(new SqlSettings(database).load(OTHER).chosen()).containsEntry("lang", "it");
    }

    @Test
    void closingWaitsForTheWorkInProgressAndNothingOpensItAgain() throws InterruptedException {
        Thread closing = new Thread(database::close);

        int version = database.run(sql -> {
            closing.start();
            Eventually.holds("the close to wait", () -> closing.getState() == Thread.State.WAITING);
            return Migrations.version(sql);
        });
        closing.join();

        assertThat(version).isPositive();
        assertThatThrownBy(database::check).hasMessage("the store has been closed");
        Database neverUsed = open();
        neverUsed.close();
        assertThatThrownBy(neverUsed::check).hasMessage("the store has been closed");
    }

    private void save(ChatId chat, Settings changes) {
        new SqlEffects(database, clock)
                .commit(Place.wholeChat(chat), UUID.randomUUID().toString(), new Effect.SaveSettings(changes));
    }

    private Database open() {
        Database another = connect();
        opened.add(another);
        return another;
    }

    private Inbox inbox() {
        return new SqlInbox(database, "42", clock);
    }

    private DialogueStore.Progress waiting(String state) {
        return new DialogueStore.Progress("poker", Optional.of(state), Optional.empty(), clock.instant());
    }

    private static Settings settings(String key, String value, String otherKey, String otherValue) {
        return new Settings(Map.of(key, value, otherKey, otherValue));
    }

    private static Inbox.Item item(int number) {
        return new Inbox.Item("key" + number, new Inbox.Position(1000, number), "lane", "{}");
    }

    private static ReplyLinks.Link link(int source, Integer... messages) {
        return new ReplyLinks.Link(
                new ReplyLinks.SourceMessage(source, "a"), List.of(messages), ReplyLinks.Form.PHOTO, "b");
    }
}
