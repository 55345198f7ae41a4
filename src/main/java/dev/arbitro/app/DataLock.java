package dev.arbitro.app;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.arbitro.store.PrivateFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Keeps a restore apart from the processes that use the database. The system releases it if its holder is killed. */
final class DataLock {

    private DataLock() {}

    /** Waits for a restore to end. A directory that cannot be locked stops nobody: the store reports its own faults. */
    static Closeable shared(Config config) {
        Closeable held = () -> {};
        if (config.databaseUrl().isEmpty()) {
            try {
                FileChannel file = open(config.dataDirectory());
                held = file;
                file.lock(0, Long.MAX_VALUE, true);
            } catch (IOException unlocked) {
                // What was opened is still closed by the caller.
            }
        }
        return held;
    }

    static Closeable exclusive(Path directory) throws IOException {
        FileChannel file = open(directory);
        if (file.tryLock() == null) {
            file.close();
            throw new UsageException("Arbitro is running with the data in " + directory + ": stop it, and try again");
        }
        return file;
    }

    private static FileChannel open(Path directory) throws IOException {
        return FileChannel.open(PrivateFiles.create(directory.resolve("arbitro.lock")), READ, WRITE);
    }
}
