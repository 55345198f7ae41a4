package dev.arbitro.testing;

import dev.arbitro.app.Games;
import dev.arbitro.core.Game;
import dev.arbitro.core.Referee;
import dev.arbitro.core.bot.Bot;
import dev.arbitro.core.bot.Daemons;
import dev.arbitro.core.chat.Desk;
import dev.arbitro.core.chat.Reception;
import dev.arbitro.store.Database;
import dev.arbitro.store.SqlDialogues;
import dev.arbitro.store.SqlSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** All that stands behind a bot, in this process: the real games and {@link Mishaps}, on a real SQLite database. */
public final class Rig implements AutoCloseable {

    public final TestClock clock = new TestClock();
    public final Mishaps mishaps = new Mishaps();
    public final Database database;
    public final Desk desk;

    private final List<Bot> running = new ArrayList<>();

    public Rig(Path dataDirectory) {
        database = Database.sqlite(dataDirectory);
        List<Game> games =
                Stream.concat(Games.all().stream(), Stream.of(mishaps.game())).toList();
        desk = new Desk(new Referee(games), new SqlSettings(database), new SqlDialogues(database), clock);
    }

    public Reception reception(Reception.Limits limits) {
        return new Reception(desk, limits, (platform, response, time) -> {});
    }

    /** Runs the bot, and returns how that ends. */
    public CompletableFuture<Void> start(Bot bot) {
        running.add(bot);
        CompletableFuture<Void> end = new CompletableFuture<>();
        Daemons.named("rig")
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
        running.forEach(Bot::stop);
        running.clear();
    }

    @Override
    public void close() {
        mishaps.release();
        stopBots();
        database.close();
    }
}
