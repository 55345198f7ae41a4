package dev.arbitro.store;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Loads SQLite's native library. The driver unpacks it into a file that only a clean exit removes, so here it gets a
 * directory of its own, which is removed as soon as the library is loaded.
 */
final class SqliteLibrary {

    private static final String DIRECTORY_PROPERTY = "org.sqlite.tmpdir";

    private static boolean loaded;

    private SqliteLibrary() {}

    /** The data directory serves where the temporary one cannot be written or is mounted {@code noexec}. */
    static synchronized void load(Path dataDirectory) throws SQLException {
        if (loaded) {
            return;
        }
        String temporary = System.getProperty(DIRECTORY_PROPERTY, System.getProperty("java.io.tmpdir"));
        loaded = loadIn(Path.of(temporary)) || loadIn(dataDirectory);
        System.setProperty(DIRECTORY_PROPERTY, temporary);
        if (!loaded) {
            throw new SQLException("SQLite's library cannot be run from the temporary folder " + temporary
                    + " or from the data folder, which may be full or mounted noexec: name another with"
                    + " JAVA_OPTS=-Djava.io.tmpdir=FOLDER");
        }
    }

    private static boolean loadIn(Path parent) {
        try {
            File directory = Files.createTempDirectory(parent, "arbitro-sqlite").toFile();
            // Windows keeps a loaded library locked until the process ends.
            directory.deleteOnExit();
            try {
                System.setProperty(DIRECTORY_PROPERTY, directory.toString());
                return SQLiteJDBCLoader.initialize();
            } finally {
                Stream.ofNullable(directory.listFiles()).flatMap(Stream::of).forEach(File::delete);
                directory.delete();
            }
        } catch (Exception | LinkageError failure) {
            return false;
        }
    }
}
