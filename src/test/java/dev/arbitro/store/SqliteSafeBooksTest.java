package dev.arbitro.store;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class SqliteSafeBooksTest extends SafeBooksContract {
    @TempDir
    Path data;

    @Override
    Database connect() {
        return Database.sqlite(data);
    }
}
