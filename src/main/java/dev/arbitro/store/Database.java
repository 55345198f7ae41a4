package dev.arbitro.store;

import com.zaxxer.hikari.HikariConfig;
import dev.arbitro.core.store.StoreException;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A database that is opened and migrated when first needed, and tried again for as long as that fails. */
public final class Database implements AutoCloseable {

    private static final Duration WARNING_INTERVAL = Duration.ofMinutes(1);

    /** Several pages, so that the write needs free space. */
    private static final int WRITE_CHECK_BYTES = 16 * 1024;

    /** How the SQL state of every connection error begins. */
    private static final String CONNECTION_ERRORS = "08";

    /** Makes this commit wait for the disk, where the administrator has turned that off in PostgreSQL. */
    private static final String WAIT_FOR_DISK =
            "SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'";

    /** The same pool may do both. */
    private record Pools(ConnectionPool writers, ConnectionPool readers) {}

    /** Called when the database is first needed, so that one which never is loads no library. */
    private final Callable<HikariConfig> writerSettings;

    private final boolean isSqlite;
    private final Optional<SqliteFile> file;
    private final AtomicLong nextWarningAt = new AtomicLong(System.nanoTime());

    /** Held for reading by each use, so that closing waits for the uses in progress. */
    private final ReadWriteLock inUse = new ReentrantReadWriteLock();

    private boolean closed;
    private volatile @Nullable Pools pools;
    private long retryAt = System.nanoTime();

    private Database(Callable<HikariConfig> writerSettings, boolean isSqlite, Optional<SqliteFile> file) {
        this.writerSettings = writerSettings;
        this.isSqlite = isSqlite;
        this.file = file;
    }

    public static Database sqlite(Path directory) {
        SqliteFile file = SqliteFile.in(directory);
        return new Database(() -> PoolSettings.sqliteWriter(file), true, Optional.of(file));
    }

    /**
     * A SQLite database that lasts until it is closed.
     *
     * @param spareDirectory where the library is unpacked if the temporary directory will not do
     */
    public static Database inMemory(Path spareDirectory) {
        return new Database(() -> PoolSettings.sqliteInMemory(spareDirectory), true, Optional.empty());
    }

    public static Database postgres(String jdbcUrl) {
        return new Database(() -> PoolSettings.postgres(jdbcUrl), false, Optional.empty());
    }

    /** Opens it, proves that it is whole and can be written, and returns the version of its schema. */
    public int check() {
        read(Migrations::version);
        try {
            if (file.isPresent()) {
                file.get().verify();
            }
        } catch (SQLException e) {
            throw failure(e);
        }
        return transact(sql -> {
            sql.update("INSERT INTO write_check VALUES (?)", "x".repeat(WRITE_CHECK_BYTES));
            sql.update("DELETE FROM write_check");
            return Migrations.version(sql);
        });
    }

    /** Empties SQLite's write-ahead log, where deleted text would stay until it happened to be overwritten. */
    void eraseDeletedRows() {
        if (file.isPresent()) {
            run(Sql::checkpoint);
        }
    }

    /** Runs one statement, and returns the number of rows changed. */
    int update(String statement, Object... values) {
        return run(sql -> sql.update(statement, values));
    }

    /** Runs statements that each stand alone. */
    <T> T run(Sql.Work<T> work) {
        return use(Pools::writers, work);
    }

    /** As {@link #run}, for statements that change nothing. They neither wait for a write nor hold one up. */
    <T> T read(Sql.Work<T> work) {
        return use(Pools::readers, work);
    }

    private <T> T use(Function<Pools, ConnectionPool> pool, Sql.Work<T> work) {
        inUse.readLock().lock();
        try {
            if (closed) {
                // Work that outlives a shutdown is expected, so it is not logged as a failure.
                throw new StoreException("the store has been closed", null, false);
            }
            Pools opened = pools;
            return pool.apply(opened == null ? open() : opened).use(sql -> {
                if (file.isPresent()) {
                    file.get().requireStillThere();
                }
                return work.with(sql);
            });
        } catch (SQLException e) {
            throw failure(e);
        } finally {
            inUse.readLock().unlock();
        }
    }

    private StoreException failure(SQLException cause) {
        long quiet = nextWarningAt.get();
        long now = System.nanoTime();
        if (now - quiet >= 0 && nextWarningAt.compareAndSet(quiet, now + WARNING_INTERVAL.toNanos())) {
            LoggerFactory.getLogger(Database.class)
                    .warn("The store is failing, and rulings go on without it: {}", cause.getMessage());
        }
        boolean connectionBroke = String.valueOf(cause.getSQLState()).startsWith(CONNECTION_ERRORS);
        return new StoreException(String.valueOf(cause.getMessage()), cause, connectionBroke);
    }

    /** Runs statements that all take effect, or none. */
    <T> T transact(Sql.Work<T> work) {
        return run(sql -> sql.inTransaction(work));
    }

    /** As {@link #transact}, but the commit waits for the disk, so that it survives a power cut. */
    <T> T transactDurably(Sql.Work<T> work) {
        if (!isSqlite) {
            return transact(sql -> {
                sql.query(WAIT_FOR_DISK, row -> row.getString(1));
                return work.with(sql);
            });
        }
        return run(sql -> {
            sql.update("PRAGMA synchronous = FULL");
            try {
                return sql.inTransaction(work);
            } finally {
                sql.update("PRAGMA synchronous = NORMAL");
            }
        });
    }

    private synchronized Pools open() throws SQLException {
        if (pools != null) {
            return pools;
        }
        if (System.nanoTime() - retryAt < 0) {
            throw new SQLException("the database could not be reached a moment ago");
        }
        ConnectionPool writers = null;
        try {
            writers = new ConnectionPool(writerSettings.call());
            writers.use(this::migrate);
            Pools opened = new Pools(
                    writers,
                    file.map(PoolSettings::sqliteReaders)
                            .map(ConnectionPool::new)
                            .orElse(writers));
            pools = opened;
            return opened;
        } catch (Exception | LinkageError e) {
            if (writers != null) {
                writers.close();
            }
            throw unreachable(e);
        }
    }

    private int migrate(Sql sql) throws SQLException {
        try {
            Migrations.apply(sql, file);
            return Migrations.version(sql);
        } catch (IOException e) {
            throw new SQLException(e.toString(), e);
        }
    }

    private SQLException unreachable(Throwable cause) {
        retryAt = System.nanoTime() + ConnectionPool.RETRY_DELAY.toNanos();
        String place =
                file.map(sqlite -> "the database in " + sqlite.directory()).orElse("the database");
        String reason = cause instanceof IOException ? cause.toString() : cause.getMessage();
        return new SQLException(place + " cannot be opened: " + reason, cause);
    }

    @Override
    public void close() {
        inUse.writeLock().lock();
        try {
            closed = true;
            Pools opened = pools;
            if (opened != null) {
                // The last to close empties SQLite's log, which only a writer can do.
                opened.readers().close();
                opened.writers().close();
            }
        } finally {
            inUse.writeLock().unlock();
        }
    }
}
