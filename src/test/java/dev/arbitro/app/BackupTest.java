package dev.arbitro.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.ChatId;
import dev.arbitro.store.Database;
import dev.arbitro.store.SqlSettings;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.LoopbackTelegram;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackupTest {

    @TempDir
    Path home;

    @Test
    void aBackupIsMadeBesideARunningBotAndRestoredOnlyOnceItHasStopped() throws IOException {
        String backup = home.resolve("it's club night.db").toString();
        Map<String, String> sameData = Map.of("ARBITRO_DATA_DIR", home.toString());
        try (LoopbackTelegram telegram = new LoopbackTelegram()) {
            try (ServeProcess running = new ServeProcess(home, List.of(telegram.environment()))) {
                telegram.say(1, "/settings rules:ema");
                assertThat(ProgramRun.of(home, sameData, "backup", backup).exit())
                        .isEqualTo(ExitStatus.OK);
                telegram.say(1, "/settings rules:wrc");

                assertThat(ProgramRun.of(home, sameData, "restore", backup).err())
                        .contains("Arbitro is running");
                Eventually.holds("the confirmation", () -> telegram.unconfirmed() == 0);
                running.kill();
            }

            String said = ProgramRun.of(home, sameData, "restore", backup).out();
            assertThat(said).contains("kept as", "before-restore");
            // The file alone must hold what the killed bot had committed.
            Path alone = Files.copy(
                    Path.of(keptIn(said)),
                    Files.createDirectory(home.resolve("alone")).resolve("arbitro.db"));
            try (Database kept = Database.sqlite(alone.getParent())) {
                assertThat(new SqlSettings(kept)
                                .load(new ChatId("telegram", "1"))
                                .chosen())
                        .containsEntry("rules", "wrc");
            }

            try (ServeProcess restored = new ServeProcess(home, List.of(telegram.environment()))) {
                restored.awaitHealth();
                assertThat(LoopbackTelegram.textOf(telegram.say(1, "/settings")))
                        .contains("rules:ema");
            }
        }
    }

    @Test
    void aRestoreCanBeUndoneFromTheCopyThatItKeeps() {
        String backup = home.resolve("backup.db").toString();
        chat("/settings rules:ema");
        run("backup", backup);
        chat("/settings rules:wrc");
        String kept = keptIn(run("restore", backup).out());

        run("restore", kept);

        assertThat(chat("/settings")).contains("rules:wrc");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a shopping list, long enough to be taken for a header"})
    void aFileThatIsNoBackupIsNeitherRestoredNorOverwritten(String content) throws IOException {
        Path file = Files.writeString(home.resolve("notes"), content);
        chat("/settings rules:ema");

        assertThat(run("restore", file.toString()).err()).contains("not a backup", "nothing was changed");
        assertThat(run("backup", file.toString()).err()).contains("exists already");
        assertThat(file).hasContent(content);
        assertThat(chat("/settings")).contains("rules:ema");
    }

    @Test
    void whatCannotBeDoneIsNamed() {
        String file = home.resolve("backup.db").toString();

        assertThat(run("backup").err()).contains("backup needs a file");
        assertThat(run("backup", file).err()).contains("nothing to back up");
        assertThat(run("restore", file).err()).contains("no such file");
        assertThat(ProgramRun.of(home, Map.of("ARBITRO_DATABASE_URL", "jdbc:postgresql://localhost/x"), "backup", file)
                        .err())
                .contains("pg_dump");
    }

    @Test
    void aDamagedDatabaseIsKeptWithItsLogAndBothAreNamed() throws IOException {
        String backup = home.resolve("backup.db").toString();
        chat("/settings rules:ema");
        run("backup", backup);
        Files.writeString(home.resolve("data/arbitro.db"), "");
        Files.writeString(home.resolve("data/arbitro.db-wal"), "the latest commits");

        assertThat(Path.of(keptIn(run("restore", backup).out()).split(" and ", 2)[1]))
                .hasContent("the latest commits");
        assertThat(chat("/settings")).contains("rules:ema");
    }

    private static String keptIn(String output) {
        return output.replaceAll("(?s).*kept as (.*)\\.\n", "$1");
    }

    private ProgramRun run(String... arguments) {
        return ProgramRun.of(home, Map.of(), arguments);
    }

    private String chat(String line) {
        return ProgramRun.of(home, Map.of(), new ByteArrayInputStream(line.getBytes(UTF_8)))
                .out();
    }
}
