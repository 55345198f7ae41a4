package dev.arbitro.store;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class SqlitePostsTest extends PostsContract {
    @TempDir
    Path data;

    @Override
    Database connect() {
        return Database.sqlite(data);
    }
}
