package dev.arbitro.app;

import static java.util.stream.Collectors.joining;

import dev.arbitro.platform.terminal.Stdio;
import dev.arbitro.store.Backups;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** {@code arbitro backup FILE} and {@code arbitro restore FILE}. */
final class BackupCommands {

    private final Path dataDirectory;
    private final Stdio stdio;

    BackupCommands(Config config, Stdio stdio) {
        if (config.databaseUrl().isPresent()) {
            throw new UsageException(
                    "backup and restore are for SQLite; with database-url set, use pg_dump and pg_restore");
        }
        this.dataDirectory = config.dataDirectory();
        this.stdio = stdio;
    }

    ExitStatus backup(Path file) throws IOException {
        new Backups(dataDirectory).save(file);
        stdio.println("Saved the data in " + dataDirectory + " to " + file + ". Keep a copy on another device.");
        return ExitStatus.OK;
    }

    @SuppressWarnings("try") // The lock only has to be held.
    ExitStatus restore(Path file) throws IOException {
        try (Closeable lock = DataLock.exclusive(dataDirectory)) {
            List<Path> kept = new Backups(dataDirectory).restore(file, Instant.now());
            stdio.println("Restored " + file + " into " + dataDirectory + "."
                    + (kept.isEmpty()
                            ? ""
                            : " The data that it replaces is kept as "
                                    + kept.stream().map(Path::toString).collect(joining(" and ")) + "."));
        }
        return ExitStatus.OK;
    }
}
