package dev.arbitro.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.sqlite.SQLiteErrorCode;

/** What concerns a SQLite database as a file: that it is still there and whole, and copies of it. */
final class SqliteFile {

    private static final String NAME = "arbitro.db";

    /** Reading every page is too slow to do for each health check. */
    private static final Duration VERIFY_EVERY = Duration.ofMinutes(1);

    private final Path path;
    private volatile Optional<Object> openedKey = Optional.empty();
    private long verifiedUntil = System.nanoTime();

    SqliteFile(Path path) {
        this.path = path.toAbsolutePath();
    }

    static SqliteFile in(Path directory) {
        return new SqliteFile(directory.resolve(NAME));
    }

    Path path() {
        return path;
    }

    Path directory() {
        return requireNonNull(path.getParent());
    }

    /** A path beside this one, with more at the end of its name. */
    Path withSuffix(String suffix) {
        return path.resolveSibling(path.getFileName() + suffix);
    }

    String url() {
        return "jdbc:sqlite:" + path.toUri();
    }

    /** Makes it ready to be opened. SQLite gives its log the permissions of this file, and older copies get them here. */
    void prepare() throws IOException, SQLException {
        PrivateFiles.create(path);
        try (DirectoryStream<Path> others = Files.newDirectoryStream(directory(), NAME + "?*")) {
            others.forEach(PrivateFiles::restrict);
        }
        SqliteLibrary.load(directory());
        openedKey = key();
    }

    /** SQLite goes on writing to a file that has been deleted, and reports success. */
    void requireStillThere() throws SQLException {
        try {
            if (key().equals(openedKey)) {
                return;
            }
        } catch (IOException e) {
            throw new SQLException(path + " is gone: stop Arbitro, restore a backup, and start it again", e);
        }
        throw new SQLException(path + " was replaced while in use: start Arbitro again");
    }

    private Optional<Object> key() throws IOException {
        return Optional.ofNullable(
                Files.readAttributes(path, BasicFileAttributes.class).fileKey());
    }

    /** Reads every page, unless that was done lately. It has its own connection, so no reply waits for it. */
    synchronized void verify() throws SQLException {
        if (System.nanoTime() - verifiedUntil >= 0) {
            if (!isWhole()) {
                throw new SQLException(path + " is damaged: stop Arbitro and restore a backup");
            }
            verifiedUntil = System.nanoTime() + VERIFY_EVERY.toNanos();
        }
    }

    private boolean isWhole() throws SQLException {
        try {
            return use(sql -> sql.query("PRAGMA quick_check(1)", row -> row.getString(1)))
                    .equals(List.of("ok"));
        } catch (SQLException e) {
            if (e.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code) {
                return false;
            }
            throw e;
        }
    }

    /** Writes a consistent copy, even while others write. It appears whole or not at all, and only its owner may read it. */
    void copyTo(Path target) throws IOException, SQLException {
        Path partial = Files.createTempFile(new SqliteFile(target).directory(), "arbitro", ".partial");
        try {
            use(sql -> sql.update("VACUUM INTO ?", partial.toString()));
            try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** Moves the commits that a crash left in the write-ahead log into the file itself, if it is sound enough. */
    void absorbLog() throws IOException {
        try {
            // SQLite would delete the log of an empty file.
            if (Files.exists(path) && Files.size(path) > 0) {
                use(Sql::checkpoint);
            }
        } catch (SQLException damaged) {
            // The log stays where it is.
        }
    }

    /** Works on a connection of its own, which neither creates the file nor migrates it. */
    <T> T use(Sql.Work<T> work) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url() + "?mode=rw")) {
            return work.with(new Sql(connection));
        }
    }
}
