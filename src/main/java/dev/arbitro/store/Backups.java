package dev.arbitro.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.stream.Stream;

/** Copies the SQLite database of a data directory to a file, and back. */
public final class Backups {

    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS").withZone(ZoneOffset.UTC);

    /** The database's own file comes last, so that it never meets another database's log. */
    private static final List<String> PARTS = List.of("-wal", "-shm", "");

    private final SqliteFile database;

    public Backups(Path dataDirectory) {
        this.database = SqliteFile.in(dataDirectory);
    }

    /** Safe while a bot is running. */
    public void save(Path target) throws IOException {
        if (!Files.exists(database.path())) {
            throw new IOException("there is nothing to back up: " + database.path() + " does not exist");
        }
        if (Files.exists(target)) {
            throw new IOException(target + " exists already: choose another name, or delete it");
        }
        Path folder = new SqliteFile(target).directory();
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(folder.toString());
        }
        try {
            SqliteLibrary.load(database.directory());
            database.verify();
            database.copyTo(target);
        } catch (SQLException e) {
            throw new IOException("no backup was made: " + e.getMessage(), e);
        }
    }

    /**
     * Puts a backup in the database's place. Nothing else may be using the database.
     *
     * @return the files in which the data that it replaces is kept: one, unless that was missing or damaged
     */
    public List<Path> restore(Path backup, Instant now) throws IOException {
        if (!Files.exists(backup)) {
            throw new NoSuchFileException(backup.toString());
        }
        try {
            SqliteLibrary.load(database.directory());
        } catch (SQLException e) {
            throw new IOException("nothing was changed: " + e.getMessage(), e);
        }
        SqliteFile incoming = new SqliteFile(database.withSuffix(".restoring"));
        try {
            prepare(new SqliteFile(backup), incoming);
            List<Path> kept = setAside(".before-restore-" + STAMP.format(now));
            Files.move(incoming.path(), database.path());
            return kept;
        } catch (SQLException e) {
            throw new IOException(
                    backup + " is not a backup that Arbitro can use, and nothing was changed: " + e.getMessage(), e);
        } finally {
            Files.deleteIfExists(incoming.path());
        }
    }

    private static void prepare(SqliteFile backup, SqliteFile incoming) throws IOException, SQLException {
        backup.copyTo(incoming.path());
        incoming.use(sql -> {
            Migrations.requireKnown(Migrations.version(sql));
            // The commands that were waiting when the backup was made have been answered since.
            return sql.update("DELETE FROM inbox");
        });
    }

    private List<Path> setAside(String suffix) throws IOException {
        database.absorbLog();
        for (String part : PARTS) {
            if (Files.exists(database.withSuffix(part))) {
                PrivateFiles.restrict(Files.move(database.withSuffix(part), database.withSuffix(suffix + part)));
            }
        }
        return Stream.of(suffix, suffix + "-wal")
                .map(database::withSuffix)
                .filter(Files::exists)
                .toList();
    }
}
