package dev.arbitro.store;

import dev.arbitro.core.store.Inbox;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * One copy's view of one bot's inbox. {@code inbox} has the unanswered items, and {@code delivery} the keys of all
 * recent ones.
 */
public final class SqlInbox implements Inbox {

    /** Copies renew every few seconds. */
    static final Duration LEASE = Duration.ofSeconds(20);

    private final Database database;
    private final String bot;
    private final Clock clock;
    private final String copy = Long.toHexString(ThreadLocalRandom.current().nextLong());

    public SqlInbox(Database database, String bot, Clock clock) {
        this.database = database;
        this.bot = bot;
        this.clock = clock;
    }

    @Override
    public List<Item> accept(List<Item> items) {
        return database.transact(sql -> {
            List<Item> fresh = new ArrayList<>();
            for (Item item : items) {
                if (noteDelivery(sql, item) && insert(sql, item)) {
                    fresh.add(item);
                }
            }
            return fresh;
        });
    }

    private boolean noteDelivery(Sql sql, Item item) throws SQLException {
        String insert = "INSERT INTO delivery (bot, item, arrived_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
        return sql.update(insert, bot, item.key(), item.position().arrived()) == 1;
    }

    private boolean insert(Sql sql, Item item) throws SQLException {
        String insert = """
                INSERT INTO inbox (bot, item, arrived_at, sequence, lane, payload, holder, leased_until)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING
                """;
        Position position = item.position();
        Instant leaseEnd = clock.instant().plus(LEASE);
        return sql.update(
                        insert,
                        bot,
                        item.key(),
                        position.arrived(),
                        position.sequence(),
                        item.queueKey(),
                        item.payload(),
                        copy,
                        leaseEnd)
                == 1;
    }

    @Override
    public Turn turnOf(Item item) {
        String isBehind = """
                SELECT EXISTS (
                    SELECT 1 FROM inbox theirs
                    WHERE theirs.bot = mine.bot AND theirs.lane = mine.lane AND theirs.holder <> mine.holder
                      AND (theirs.arrived_at, theirs.sequence) < (mine.arrived_at, mine.sequence))
                FROM inbox mine WHERE bot = ? AND item = ? AND holder = ?
                """;
        return database.read(sql ->
                        sql.find(isBehind, row -> row.getBoolean(1) ? Turn.LATER : Turn.NOW, bot, item.key(), copy))
                .orElse(Turn.NEVER);
    }

    @Override
    public void finish(Item item) {
        database.update("DELETE FROM inbox WHERE bot = ? AND item = ?", bot, item.key());
    }

    @Override
    public void forget(Instant arrivedBefore) {
        database.update("DELETE FROM delivery WHERE bot = ? AND arrived_at < ?", bot, arrivedBefore);
    }

    @Override
    public void renew() {
        leaseUntil(clock.instant().plus(LEASE));
        // This is called every few seconds, so an answered update soon leaves the disk.
        database.eraseDeletedRows();
    }

    @Override
    public void release() {
        leaseUntil(Instant.EPOCH);
    }

    private void leaseUntil(Instant end) {
        database.update("UPDATE inbox SET leased_until = ? WHERE bot = ? AND holder = ?", end, bot, copy);
    }

    @Override
    public List<Item> adoptAbandoned() {
        return adopt(clock.millis());
    }

    @Override
    public List<Item> adoptAll() {
        return adopt(Long.MAX_VALUE);
    }

    private List<Item> adopt(long leasedBefore) {
        String adopt = """
                UPDATE inbox SET holder = ?, leased_until = ? WHERE bot = ? AND (holder = ? OR leased_until < ?)
                RETURNING item, arrived_at, sequence, lane, payload
                """;
        List<Item> adopted = database.run(
                sql -> sql.query(adopt, SqlInbox::read, copy, clock.instant().plus(LEASE), bot, copy, leasedBefore));
        return adopted.stream().sorted(Comparator.comparing(Item::position)).toList();
    }

    private static Item read(ResultSet row) throws SQLException {
        return new Item(
                row.getString(1), new Position(row.getLong(2), row.getLong(3)), row.getString(4), row.getString(5));
    }
}
