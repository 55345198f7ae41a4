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
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Games through the whole program: the command line, {@code batch}, and a {@code serve} that is killed. */
class ScorekeepingProcessTest {
    enum Entry {
        RON("/table ", "start Anna Bruno Carla Dario", "ron Carla 3 30 from Bruno", "Bruno pays 3900"),
        REBUY("/ledger ", "buyin Anna Bruno 20", "rebuy Bruno", "60 on the table");

        final String command;
        final String opening;
        final String text;
        final String result;

        Entry(String command, String opening, String text, String result) {
            this.command = command;
            this.opening = opening;
            this.text = text;
            this.result = result;
        }

        long chat() {
            return ordinal() + 1L;
        }
    }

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
    void batchKeepsALedgerInOrderEvenWithoutItsCommand() {
        String lines = "ledger buyin Anna 20\n" + ("shout fus\n".repeat(70) + "Anna rebuys\n").repeat(40);

        List<String> answers = ProgramRun.of(home, Map.of(), input(lines), "batch")
                .out()
                .lines()
                .toList();

        assertThat(IntStream.rangeClosed(0, 40))
                .allSatisfy(rebuys ->
                        assertThat(answers.get(71 * rebuys)).contains("\"onTable\":" + 20 * (rebuys + 1) + ","));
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

    /** Each kind of entry is made in a chat of its own, so that one kill catches them all. */
    private void killAfterWrite(Map<String, String> store) throws IOException {
        try (LoopbackTelegram telegram = new LoopbackTelegram()) {
            Map<Entry, ObjectNode> messages = new EnumMap<>(Entry.class);
            try (ServeProcess killed = new ServeProcess(home, List.of(telegram.environment(), store))) {
                for (Entry entry : Entry.values()) {
                    telegram.say(entry.chat(), entry.command + entry.opening);
                    telegram.fail(LoopbackTelegram.SENT + ".*" + entry.result, Loopback.ALWAYS, Loopback.SILENCE);
                    ObjectNode message = telegram.message(entry.chat(), entry.chat(), entry.command + entry.text);
                    messages.put(entry, message);
                    telegram.push("message", message);
                    Eventually.holds(
                            "the reply to be on its way",
                            () -> telegram.failed().stream().anyMatch(call -> call.matches(entry.result)));
                }
                killed.kill();
            }
            telegram.recover();
            try (ServeProcess restarted = new ServeProcess(home, List.of(telegram.environment(), store))) {
                restarted.awaitHealth();

                messages.forEach((entry, message) -> {
                    assertThat(LoopbackTelegram.textOf(telegram.replyTo(message)))
                            .contains(entry.result);
                    assertThat(LoopbackTelegram.textOf(telegram.say(entry.chat(), entry.command + "history")))
                            .contains(" 1: 2 entries");
                });
            }
        }
    }

    private static InputStream input(String lines) {
        return new ByteArrayInputStream(lines.getBytes(UTF_8));
    }
}
