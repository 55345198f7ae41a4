package dev.arbitro.app;

import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.store.Storage;
import dev.arbitro.platform.Bot;
import dev.arbitro.platform.BotClock;
import dev.arbitro.platform.PostScheduler;
import dev.arbitro.platform.Poster;
import dev.arbitro.platform.RequestQueue;
import dev.arbitro.platform.ResponseMetrics;
import dev.arbitro.platform.discord.DiscordBot;
import dev.arbitro.platform.telegram.TelegramBot;
import dev.arbitro.platform.telegram.TelegramStores;
import dev.arbitro.store.Database;
import dev.arbitro.store.Housekeeping;
import dev.arbitro.store.SqlInbox;
import dev.arbitro.store.SqlPosts;
import dev.arbitro.store.SqlPrompts;
import dev.arbitro.store.SqlReplyLinks;
import dev.arbitro.store.SqlStorage;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** The long-lived parts, built from the configuration. No file or connection is opened until it is used. */
final class Wiring implements AutoCloseable {

    private final Config config;
    private final BotClock clock = BotClock.SYSTEM;
    private final Database database;
    private final Referee referee = Games.referee();
    private final Storage storage;
    private final ChatService chatService;

    Wiring(Config config) {
        this(
                config,
                config.databaseUrl().map(Database::postgres).orElseGet(() -> Database.sqlite(config.dataDirectory())));
    }

    Wiring(Config config, Database database) {
        this.config = config;
        this.database = database;
        this.storage = SqlStorage.on(database, clock);
        this.chatService =
                new ChatService(referee, storage, clock, config.zone().orElseGet(ZoneId::systemDefault));
    }

    Database database() {
        return database;
    }

    Referee referee() {
        return referee;
    }

    ChatService chatService() {
        return chatService;
    }

    Housekeeping housekeeping() {
        return new Housekeeping(database, clock, Housekeeping.MAX_ROWS);
    }

    PostScheduler scheduler(List<Poster> posters) {
        return new PostScheduler(new SqlPosts(database), chatService, posters, clock);
    }

    /** The platforms: a bot for each that has a token. */
    List<Bot> bots(ResponseMetrics metrics) {
        RequestQueue requestQueue = new RequestQueue(
                referee, chatService, RequestQueue.Limits.allowing(config.rateLimit()), metrics, clock);
        List<Bot> bots = new ArrayList<>();
        config.discord().ifPresent(discord -> bots.add(new DiscordBot(discord, requestQueue, clock)));
        config.telegram()
                .ifPresent(telegram -> bots.add(new TelegramBot(
                        telegram,
                        requestQueue,
                        new TelegramStores(
                                new SqlInbox(database, telegram.botId(), clock),
                                new SqlReplyLinks(database, clock),
                                new SqlPrompts(database, clock),
                                storage),
                        clock)));
        return bots;
    }

    @Override
    public void close() {
        database.close();
    }
}
