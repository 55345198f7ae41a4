package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.TestServices;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteScorekeepingTest extends ScorekeepingContract {
    @TempDir
    Path data;

    @Override
    Database connect() {
        return Database.sqlite(data);
    }

    @Test
    void anEffectWaitsForTheDiskAndOtherWritesDoNot() {
        Sql.Work<Integer> synchronous =
                sql -> sql.find("PRAGMA synchronous", row -> row.getInt(1)).orElseThrow();
        try (Database database = connect()) {
            assertThat(database.transactDurably(synchronous)).as("FULL").isEqualTo(2);
            assertThat(database.transact(synchronous)).as("NORMAL").isOne();
        }
    }

    @Test
    void aForgottenNameLeavesNoTraceInAnyFile() throws IOException {
        say(TestServices.admin(), "/standings forget confirm");

        for (String file : List.of("arbitro.db", "arbitro.db-wal")) {
            assertThat(Files.readString(data.resolve(file), StandardCharsets.ISO_8859_1))
                    .doesNotContain("Dario");
        }
    }
}
