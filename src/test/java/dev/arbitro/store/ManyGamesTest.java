package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.arbitro.core.Effect;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.GameRange;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.store.Storage;
import dev.arbitro.testing.Player;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One effect on many games happens wholly or not at all, and once. */
class ManyGamesTest {
    private static final int GAMES = 1200;

    private Database database;
    private Storage storage;
    private GameLog log;

    @BeforeEach
    void open(@TempDir Path data) {
        database = Database.sqlite(data);
        storage = SqlStorage.on(database, Clock.systemUTC());
        log = storage.games().seenFrom(Player.PLACE);
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void allAreStoredOnceAndNoneBecomesTheSendersOwn() {
        assertThat(commit(ManyGamesTest::opening)).isTrue();
        assertThat(commit(ManyGamesTest::opening)).isFalse();

        assertThat(log.head().games()).isEqualTo(GAMES);
        assertThat(log.head().lastGame()).isEqualTo(GAMES);
        assertThat(log.seated()).hasSize(GAMES);
        assertThat(log.lastUsedBy("table", "1")).isEmpty();
    }

    @Test
    void aFailureAtTheLastLeavesNothing() {
        assertThatThrownBy(() -> commit(game -> {
                    if (game == GAMES) {
                        throw new IllegalStateException("cut off");
                    }
                    return opening(game);
                }))
                .hasMessage("cut off");

        assertThat(log.game(1)).isEmpty();
        assertThat(log.hasApplied("tap")).isFalse();
        assertThat(commit(ManyGamesTest::opening)).isTrue();
    }

    @Test
    void aRangeIsRemovedAndCounted() {
        commit(ManyGamesTest::opening);

        storage.effects().commit(Player.PLACE, "undo", new Effect.RemoveGame(1, 0, new GameRange(3, GAMES)));

        assertThat(log.head().games()).isEqualTo(2);
        assertThat(log.seated()).hasSize(2);
    }

    private boolean commit(IntFunction<Effect.Append> game) {
        Effect all = new Effect.AppendAll(
                0, () -> IntStream.rangeClosed(1, GAMES).mapToObj(game).iterator());
        return storage.effects().commit(Player.PLACE, "tap", all);
    }

    private static Effect.Append opening(int game) {
        LogEntry entry = new LogEntry("start", 1, "tap", 0, "1", "Anna", Instant.EPOCH);
        List<Participant> seated = List.of(Participant.of("P" + game, "P" + game));
        return new Effect.Append(0, "table", game, 0, List.of(entry), 1, true, seated, List.of());
    }
}
