package dev.arbitro.app;

import dev.arbitro.core.bot.Bot;
import dev.arbitro.core.chat.Desk;
import dev.arbitro.core.chat.Meter;
import dev.arbitro.core.chat.Reception;
import dev.arbitro.platform.discord.DiscordBot;
import dev.arbitro.platform.telegram.TelegramBot;
import dev.arbitro.store.Database;
import dev.arbitro.store.Housekeeping;
import dev.arbitro.store.SqlDialogues;
import dev.arbitro.store.SqlInbox;
import dev.arbitro.store.SqlReplyLinks;
import dev.arbitro.store.SqlSettings;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;

/** The long-lived parts, built from the configuration. Nothing is opened or dialled until it is used. */
final class Wiring implements AutoCloseable {

    private final Config config;
    private final Clock clock = Clock.systemUTC();
    private final Database database;
    private final Desk desk;

    Wiring(Config config) {
        this.config = config;
        this.database =
                config.databaseUrl().map(Database::postgres).orElseGet(() -> Database.sqlite(config.dataDirectory()));
        this.desk = new Desk(Games.referee(), new SqlSettings(database), new SqlDialogues(database), clock);
    }

    Database database() {
        return database;
    }

    Desk desk() {
        return desk;
    }

    Housekeeping housekeeping() {
        return new Housekeeping(database, clock, Housekeeping.MOST_ROWS);
    }

    /** The platforms: a bot for each that has a token. */
    List<Bot> bots(Meter meter) {
        Reception reception = new Reception(desk, Reception.Limits.allowing(config.rateLimit()), meter);
        List<Bot> bots = new ArrayList<>();
        config.discord().ifPresent(discord -> bots.add(new DiscordBot(discord, reception)));
        config.telegram()
                .ifPresent(telegram -> bots.add(new TelegramBot(
                        telegram,
                        reception,
                        new SqlInbox(database, telegram.botId(), clock),
                        new SqlReplyLinks(database, clock),
                        desk.settings())));
        return bots;
    }

    @Override
    public void close() {
        database.close();
    }
}
