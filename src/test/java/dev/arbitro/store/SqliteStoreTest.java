package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest extends StoreContract {

    @TempDir
    Path data;

    @Override
    Database connect() {
        return Database.sqlite(data);
    }

    @Override
    String url() {
        return "jdbc:sqlite:" + data.resolve("arbitro.db");
    }

    @Test
    void theDirectoryIsMadeWhateverItsName() {
        Path odd = data.resolve("my games?x=1#%20");
        try (Database database = Database.sqlite(odd)) {
            assertThat(database.check()).isPositive();
        }
        assertThat(odd.resolve("arbitro.db")).isNotEmptyFile();
    }
}
