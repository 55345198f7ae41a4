package dev.arbitro.store;

import dev.arbitro.core.store.Inbox;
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
        Instant now = clock.instant();
        return database.transact(sql -> {
            List<Item> fresh = new ArrayList<>();
            for (Item item : items) {
                if (sql.update("INSERT INTO delivery VALUES (?, ?, ?) ON CONFLICT DO NOTHING", bot, item.key(), now)
                                == 1
                        && insert(sql, item, now)) {
                    fresh.add(item);
                }
            }
            return fresh;
        });
    }

    private boolean insert(Sql sql, Item item, Instant now) throws SQLException {
        String insert = "INSERT INTO inbox VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
        return sql.update(
                        insert,
                        bot,
                        item.key(),
                        item.sequence(),
                        item.lane(),
                        item.payload(),
                        now,
                        copy,
                        now.plus(LEASE))
                == 1;
    }

    @Override
    public void finish(Item item) {
        database.run(sql -> sql.update("DELETE FROM inbox WHERE bot = ? AND item = ?", bot, item.key()));
    }

    @Override
    public void forget(Instant arrivedBefore) {
        database.run(sql -> sql.update("DELETE FROM delivery WHERE bot = ? AND arrived_at < ?", bot, arrivedBefore));
    }

    @Override
    public void renew() {
        leaseUntil(clock.instant().plus(LEASE));
    }

    @Override
    public void release() {
        leaseUntil(Instant.EPOCH);
    }

    private void leaseUntil(Instant end) {
        database.run(
                sql -> sql.update("UPDATE inbox SET leased_until = ? WHERE bot = ? AND holder = ?", end, bot, copy));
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
        record Adopted(long arrived, Item item) {}
        List<Adopted> adopted = database.run(sql -> sql.query(
                """
                UPDATE inbox SET holder = ?, leased_until = ? WHERE bot = ? AND holder <> ? AND leased_until < ?
                RETURNING arrived_at, item, sequence, lane, payload
                """,
                row -> new Adopted(
                        row.getLong(1), new Item(row.getString(2), row.getLong(3), row.getString(4), row.getString(5))),
                copy,
                clock.instant().plus(LEASE),
                bot,
                copy,
                leasedBefore));
        return adopted.stream()
                .sorted(Comparator.comparingLong(Adopted::arrived)
                        .thenComparingLong(row -> row.item().sequence()))
                .map(Adopted::item)
                .toList();
    }

    @Override
    public boolean isBehindAnotherCopy(Item item) {
        return database.run(sql -> sql.find("""
                SELECT 1 FROM inbox theirs, inbox mine
                WHERE mine.bot = ? AND mine.item = ? AND theirs.bot = mine.bot AND theirs.lane = mine.lane
                  AND theirs.holder <> mine.holder AND theirs.leased_until > ?
                  AND (theirs.arrived_at, theirs.sequence) < (mine.arrived_at, mine.sequence)
                LIMIT 1
                """, row -> true, bot, item.key(), clock.instant()))
                .isPresent();
    }
}
