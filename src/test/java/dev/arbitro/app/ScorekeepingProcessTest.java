package dev.arbitro.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.Loopback;
import dev.arbitro.testing.LoopbackTelegram;
import dev.arbitro.testing.Postgres;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Games through the whole program: the command line, {@code batch}, and a {@code serve} that is killed. */
class ScorekeepingProcessTest {
    @TempDir
    Path home;

    @Test
    void theCommandLineSharesTheTerminalsGames() {
        ProgramRun.of(home, Map.of(), "table", "start", "Anna", "Bruno", "Carla");
        ProgramRun.of(home, Map.of(), input("/table draw Anna\n"));

        assertThat(ProgramRun.of(home, Map.of(), "table", "--json").out()).contains("\"Anna\":37000");
    }

    @Test
    void batchKeepsItsEntriesInOrderAndSavesNothing() {
        String lines = "table start A B C D\n" + ("shout fus\n".repeat(40) + "table abort\n").repeat(90);

        List<String> answers = ProgramRun.of(home, Map.of(), input(lines), "batch")
                .out()
                .lines()
                .toList();

        assertThat(IntStream.rangeClosed(0, 90))
                .allSatisfy(honba -> assertThat(answers.get(41 * honba)).contains("\"honba\":" + honba + ","));
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void aKillBetweenTheWriteAndTheReplyCountsOnceOnSqlite() throws IOException {
        killAfterWrite(Map.of("ARBITRO_DATA_DIR", home.toString()));
    }

    @Test
    @EnabledIfEnvironmentVariable(named = Postgres.VARIABLE, matches = ".+")
    void aKillBetweenTheWriteAndTheReplyCountsOnceOnPostgres() throws IOException {
        killAfterWrite(Map.of("ARBITRO_DATABASE_URL", Postgres.freshUrl()));
    }

    private void killAfterWrite(Map<String, String> store) throws IOException {
        try (LoopbackTelegram telegram = new LoopbackTelegram()) {
            ObjectNode ron = telegram.message(1, 1, "/table ron Carla 3 30 from Bruno");
            try (ServeProcess killed = new ServeProcess(home, List.of(telegram.environment(), store))) {
                telegram.say(1, "/table start Anna Bruno Carla Dario");
                telegram.fail(LoopbackTelegram.SENT, Loopback.ALWAYS, Loopback.SILENCE);
                telegram.push("message", ron);
                Eventually.holds(
                        "the reply to be on its way",
                        () -> telegram.failed().stream().anyMatch(call -> call.matches("3900")));
                killed.kill();
            }
            telegram.recover();
            try (ServeProcess restarted = new ServeProcess(home, List.of(telegram.environment(), store))) {
                restarted.awaitHealth();

                assertThat(LoopbackTelegram.textOf(telegram.replyTo(ron)))
                        .contains("Bruno pays 3900 to Carla", "Carla 28900");
                assertThat(LoopbackTelegram.textOf(telegram.say(1, "/table history")))
                        .startsWith("Game 1: 2 entries");
            }
        }
    }

    private static InputStream input(String lines) {
        return new ByteArrayInputStream(lines.getBytes(UTF_8));
    }
}
