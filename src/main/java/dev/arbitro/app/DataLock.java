package dev.arbitro.app;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.arbitro.store.PrivateFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;

/** Keeps a restore apart from the processes that use the database. The system releases it if its holder is killed. */
final class DataLock implements AutoCloseable {

    private final Optional<FileChannel> file;

    private DataLock(Optional<FileChannel> file) {
        this.file = file;
    }

    /** Waits for a restore to end. A directory that cannot be locked stops nobody: the store reports its own faults. */
    static DataLock shared(Config config) {
        if (config.databaseUrl().isPresent()) {
            return new DataLock(Optional.empty());
        }
        try {
            FileChannel file = open(config.dataDirectory());
            try {
                file.lock(0, Long.MAX_VALUE, true);
            } catch (IOException e) {
                file.close();
                throw e;
            }
            return new DataLock(Optional.of(file));
        } catch (IOException e) {
            return new DataLock(Optional.empty());
        }
    }

    static DataLock exclusive(Path directory) throws IOException {
        FileChannel file = open(directory);
        if (file.tryLock() == null) {
            file.close();
            throw new UsageException("Arbitro is running with the data in " + directory + ": stop it, and try again");
        }
        return new DataLock(Optional.of(file));
    }

    private static FileChannel open(Path directory) throws IOException {
        return FileChannel.open(PrivateFiles.create(directory.resolve("arbitro.lock")), READ, WRITE);
    }

    @Override
    public void close() throws IOException {
        if (file.isPresent()) {
            file.get().close();
        }
    }
}
