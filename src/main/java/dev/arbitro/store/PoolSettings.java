package dev.arbitro.store;

import com.zaxxer.hikari.HikariConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;

/** How each kind of database is connected to. Times are in milliseconds, unless the driver takes seconds. */
final class PoolSettings {

    private PoolSettings() {}

    /** SQLite has one writer, and a queue for one connection is fairer than its own polling for the lock. */
    static HikariConfig sqliteWriter(SqliteFile file) throws IOException, SQLException {
        file.prepare();
        HikariConfig config = pool("store", file.url(), 1);
        config.addDataSourceProperty("busy_timeout", "500");
        config.addDataSourceProperty("journal_mode", "WAL");
        // A commit then survives the process being killed, without waiting for the disk. Effects do wait.
        config.addDataSourceProperty("synchronous", "NORMAL");
        config.addDataSourceProperty("secure_delete", "true");
        return config;
    }

    /** Enough for a few long reads to leave room for short ones. */
    static HikariConfig sqliteReaders(SqliteFile file) {
        return pool("store-readers", file.url() + "?mode=ro", 4);
    }

    /** The data lives in the one connection, which must never be replaced. */
    static HikariConfig sqliteInMemory(Path spareDirectory) throws SQLException {
        SqliteLibrary.load(spareDirectory);
        HikariConfig config = pool("store", "jdbc:sqlite::memory:", 1);
        config.setMaxLifetime(0);
        return config;
    }

    /** A server that does not answer is given up well inside Discord's three seconds. */
    static HikariConfig postgres(String url) {
        HikariConfig config = pool("store", url, 8);
        config.setConnectionTimeout(1000);
        config.setValidationTimeout(500);
        config.addDataSourceProperty("connectTimeout", "2");
        config.addDataSourceProperty("socketTimeout", "5");
        // Its details would quote the rows of a failed statement.
        config.addDataSourceProperty("logServerErrorDetail", "false");
        return config;
    }

    private static HikariConfig pool(String name, String url, int connections) {
        HikariConfig config = new HikariConfig();
        config.setPoolName(name);
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(connections);
        config.setMinimumIdle(Math.min(2, connections));
        return config;
    }
}
