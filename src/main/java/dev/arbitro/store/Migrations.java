package dev.arbitro.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.Optional;

/** Brings a database up to date with {@code migrations/1.sql}, {@code 2.sql} and so on. A released one never changes. */
final class Migrations {

    private static final String VERSIONS = "CREATE TABLE IF NOT EXISTS schema_version (version INTEGER PRIMARY KEY)";

    private Migrations() {}

    static void apply(Sql sql, Optional<SqliteFile> file) throws IOException, SQLException {
        try {
            sql.update(VERSIONS);
        } catch (SQLException raced) {
            // When two copies create it at once, PostgreSQL fails one of them. By now it exists.
            sql.update(VERSIONS);
        }
        int version = version(sql);
        requireKnown(version);
        if (file.isPresent() && version > 0 && script(version + 1).isPresent()) {
            // The release before cannot open a migrated database, so this copy is the way back.
            file.get().copyTo(file.get().withSuffix(".schema-" + version));
        }
        for (Optional<String> script = script(++version); script.isPresent(); script = script(++version)) {
            apply(sql, version, script.get());
        }
    }

    static void requireKnown(int version) throws SQLException {
        if (version > 0 && script(version).isEmpty()) {
            throw new SQLException("its schema has version " + version + ", which is newer than this Arbitro");
        }
    }

    static int version(Sql sql) throws SQLException {
        return sql.find("SELECT COALESCE(MAX(version), 0) FROM schema_version", row -> row.getInt(1))
                .orElseThrow();
    }

    /** Claiming the version first makes a second copy wait for the first, and then find nothing to do. */
    private static void apply(Sql sql, int version, String script) throws SQLException {
        sql.inTransaction(same -> {
            if (sql.update("INSERT INTO schema_version VALUES (?) ON CONFLICT DO NOTHING", version) == 1) {
                for (String statement : script.strip().split(";(\\R|$)", -1)) {
                    if (!statement.isBlank()) {
                        sql.update(statement);
                    }
                }
            }
            return version;
        });
    }

    private static Optional<String> script(int version) {
        try (InputStream script = Migrations.class.getResourceAsStream("migrations/" + version + ".sql")) {
            return script == null ? Optional.empty() : Optional.of(new String(script.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
