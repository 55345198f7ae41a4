package dev.arbitro.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.store.Inbox;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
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

    @Test
    void aFullDiskFailsTheCheckUntilThereIsRoom() {
        try (Database database = connect()) {
            database.run(sql -> sql.query("PRAGMA max_page_count = 1", row -> row.getInt(1)));
            assertThatThrownBy(database::check).hasMessageContaining("disk is full");

            database.run(sql -> sql.query("PRAGMA max_page_count = 1000", row -> row.getInt(1)));
            assertThat(database.check()).isPositive();
        }
    }

    @Test
    void aDamagedPageFailsTheCheck() throws IOException {
        int page;
        try (Database database = connect()) {
            String select = "SELECT rootpage FROM sqlite_schema WHERE name = 'chat_setting'";
            page = database.run(sql -> sql.find(select, row -> row.getInt(1))).orElseThrow();
        }
        try (FileChannel file = FileChannel.open(data.resolve("arbitro.db"), StandardOpenOption.WRITE)) {
            file.write(ByteBuffer.wrap("not a page".getBytes(UTF_8)), (page - 1) * 4096L);
        }

        try (Database database = connect()) {
            assertThatThrownBy(database::check).hasMessageContaining("is damaged");
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "An open file cannot be deleted there")
    void nothingIsSavedToAFileThatHasBeenDeleted() throws IOException {
        try (Database database = connect()) {
            database.check();
            Files.delete(data.resolve("arbitro.db"));

            assertThatThrownBy(
                            () -> new SqlPrompts(database, Clock.systemUTC()).save(new ChatId("telegram", "1"), "1", 1))
                    .hasMessageContaining("is gone");
        }
    }

    @Test
    void anAnsweredTextLeavesNoTraceInAnyFile() throws IOException {
        try (Database database = connect()) {
            Inbox inbox = new SqlInbox(database, "42", Clock.systemUTC());
            Inbox.Item item = new Inbox.Item("key", new Inbox.Position(1, 1), "lane", "a private hand");
            inbox.accept(List.of(item));

            inbox.finish(item);
            inbox.renew();

            for (String file : List.of("arbitro.db", "arbitro.db-wal")) {
                assertThat(Files.readString(data.resolve(file), StandardCharsets.ISO_8859_1))
                        .doesNotContain(item.payload());
            }
        }
    }

    @Test
    void aDatabaseIsCopiedBeforeItIsMigrated() throws IOException, SQLException {
        createFirstRelease();
        SqliteFile copy = new SqliteFile(data.resolve("arbitro.db.schema-1"));

        try (Database database = connect()) {
            assertThat(database.check()).isGreaterThan(1);
        }

        assertThat(copy.use(Migrations::version)).isOne();
        List<String> settings = copy.use(sql -> sql.query("SELECT value FROM chat_setting", row -> row.getString(1)));
        assertThat(settings).containsExactlyInAnyOrder("it", "ema");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void noOtherAccountCanReadANewDatabase() throws IOException {
        try (Database database = Database.sqlite(data.resolve("new"))) {
            database.check();

            assertThat(rightsOf("new")).isEqualTo("rwx------");
            for (String file : List.of("arbitro.db", "arbitro.db-wal", "arbitro.db-shm")) {
                assertThat(rightsOf("new/" + file)).isEqualTo("rw-------");
            }
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void norOneThatWasLeftReadableNorItsCopies() throws IOException {
        List<String> files = List.of("arbitro.db", "arbitro.db.before-restore-1");
        for (String file : files) {
            Files.setPosixFilePermissions(
                    Files.createFile(data.resolve(file)), PosixFilePermissions.fromString("rw-r--r--"));
        }
        try (Database database = connect()) {
            database.check();
        }
        for (String file : files) {
            assertThat(rightsOf(file)).isEqualTo("rw-------");
        }
    }

    private String rightsOf(String file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(data.resolve(file)));
    }
}
