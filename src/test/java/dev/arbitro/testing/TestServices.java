package dev.arbitro.testing;

import dev.arbitro.app.Games;
import dev.arbitro.core.Game;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.store.Storage;
import dev.arbitro.core.text.Language;
import dev.arbitro.platform.Bot;
import dev.arbitro.platform.DaemonThreads;
import dev.arbitro.platform.RequestQueue;
import dev.arbitro.store.Database;
import dev.arbitro.store.SqlStorage;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** All that stands behind a bot, in this process: the real games and {@link FaultyGame}, on a real SQLite database. */
public final class TestServices implements AutoCloseable {

    /** What the chats and the store go by. */
    public final TestClock clock = new TestClock();

    /** What a bot waits by. It is apart from the chats' clock, so that a skipped back-off makes no dialogue lapse. */
    public final TestClock botClock = new TestClock();

    public final FaultyGame faultyGame = new FaultyGame();
    public final Database database;

    public final Referee referee;
    public final Storage storage;
    public final ChatService chatService;

    private final List<Bot> running = new ArrayList<>();

    public TestServices(Path dataDirectory) {
        database = Database.sqlite(dataDirectory);
        List<Game> games = Stream.concat(Games.all().stream(), Stream.of(faultyGame.game()))
                .toList();
        referee = Games.refereeFor(games);
        storage = SqlStorage.on(database, clock);
        chatService = new ChatService(referee, storage, clock, ZoneOffset.UTC);
    }

    public RequestQueue requestQueue(RequestQueue.Limits limits) {
        return new RequestQueue(referee, chatService, limits, (platform, response, time) -> {}, clock);
    }

    /** Runs the bot, and returns how that ends. */
    public CompletableFuture<Void> start(Bot bot) {
        running.add(bot);
        CompletableFuture<Void> end = new CompletableFuture<>();
        DaemonThreads.named("rig")
                .newThread(() -> {
                    try {
                        bot.run();
                        end.complete(null);
                    } catch (RuntimeException e) {
                        end.completeExceptionally(e);
                    }
                })
                .start();
        return end;
    }

    public void stopBots() {
        for (Bot bot : running) {
            CompletableFuture<Void> stopped = CompletableFuture.runAsync(bot::stop, work -> new Thread(work).start());
            botClock.runUntil("the bot to stop", stopped::isDone);
            stopped.join();
        }
        running.clear();
    }

    @Override
    public void close() {
        faultyGame.release();
        stopBots();
        database.close();
    }

    /** An admin of a chat, doing something new. */
    public static Sender admin() {
        return new Sender(
                Player.PLACE, "1", Sender.Role.ADMIN, UUID.randomUUID().toString(), Language.EN, Map.of());
    }
}
