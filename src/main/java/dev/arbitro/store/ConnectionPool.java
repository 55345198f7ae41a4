package dev.arbitro.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/** Connections behind a fair queue. Callers wait patiently for each other, but not for a database that does not answer. */
final class ConnectionPool implements AutoCloseable {

    /** After a failed connection, calls fail at once for this long. */
    static final Duration RETRY_DELAY = Duration.ofSeconds(2);

    private static final Duration PATIENCE = Duration.ofSeconds(15);

    /** A failure that is shared by every call made before a time, so that a queue does not meet it one by one. */
    private record Outage(String reason, long until) {}

    private final HikariDataSource connections;
    private final Semaphore turns;
    private volatile @Nullable Outage outage;

    ConnectionPool(HikariConfig config) {
        this.connections = new HikariDataSource(config);
        this.turns = new Semaphore(config.getMaximumPoolSize(), true);
    }

    <T> T use(Sql.Work<T> work) throws SQLException {
        long asked = System.nanoTime();
        awaitTurn();
        try (Connection connection = connect(asked)) {
            return work.with(new Sql(connection));
        } catch (SQLException e) {
            if (e.getErrorCode() == SQLiteErrorCode.SQLITE_BUSY.code) {
                outage = new Outage("another program has locked the database: " + e.getMessage(), System.nanoTime());
            }
            throw e;
        } finally {
            turns.release();
        }
    }

    private void awaitTurn() throws SQLException {
        try {
            if (turns.tryAcquire(PATIENCE.toNanos(), TimeUnit.NANOSECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new SQLException("the database is too busy");
    }

    private Connection connect(long asked) throws SQLException {
        Outage last = outage;
        if (last != null && asked - last.until() < 0) {
            throw new SQLException(last.reason());
        }
        try {
            return connections.getConnection();
        } catch (SQLException e) {
            String reason = "the database cannot be reached: " + e.getMessage();
            outage = new Outage(reason, System.nanoTime() + RETRY_DELAY.toNanos());
            throw new SQLException(reason, e);
        }
    }

    @Override
    public void close() {
        connections.close();
    }
}
