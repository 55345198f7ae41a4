package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.arbitro.core.chat.ChatService;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.Player;
import dev.arbitro.testing.TestServices;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What one chat's long work on SQLite means for the others. */
class BusyDatabaseTest {

    @TempDir
    Path data;

    @Test
    void aLongReadHoldsUpNoEntry() {
        try (TestServices services = new TestServices(data)) {
            String reply = services.database.read(sql -> say(services.chatService, "/ledger buyin Anna 20"));

            assertThat(reply).contains("20 on the table");
        }
    }

    @Test
    void aLongWriteHoldsUpNoReadAndAnEntryWaitsForIt() {
        try (TestServices services = new TestServices(data)) {
            say(services.chatService, "/ledger buyin Anna 20");
            CompletableFuture<String> rebuy = new CompletableFuture<>();
            Thread rebuying = new Thread(() -> rebuy.complete(say(services.chatService, "/ledger rebuy Anna")));

            services.database.transact(sql -> {
                sql.update("DELETE FROM write_check");
                assertThat(say(services.chatService, "/ledger")).contains("20 on the table");
                rebuying.start();
                Eventually.holds("the entry to wait", () -> rebuying.getState() == Thread.State.TIMED_WAITING);
                return 0;
            });

            assertThat(rebuy.join()).contains("40 on the table");
        }
    }

    @Test
    void anotherProgramsLockIsNotWaitedOutAndIsForgottenWhenItEnds() throws SQLException {
        try (Database database = Database.sqlite(data)) {
            database.check();

            SqliteFile.in(data)
                    .use(other -> other.inTransaction(sql -> {
                        sql.update("DELETE FROM write_check");
                        return assertThatThrownBy(database::check).hasMessageContaining("locked");
                    }));

            assertThat(database.check()).isPositive();
        }
    }

    private static String say(ChatService chat, String line) {
        return Player.read(
                chat.respond(TestServices.admin(), ChatFixture.typed(line)).rendered());
    }
}
