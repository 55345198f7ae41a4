package dev.arbitro.app;

import static dev.arbitro.testing.Loopback.ALWAYS;
import static dev.arbitro.testing.LoopbackTelegram.SENT;
import static dev.arbitro.testing.LoopbackTelegram.textOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.Loopback;
import dev.arbitro.testing.LoopbackDiscord;
import dev.arbitro.testing.LoopbackTelegram;
import dev.arbitro.testing.Postgres;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** The whole program, as a service manager or a load balancer would meet it. */
class ServeTest {

    @AutoClose
    private final LoopbackDiscord discord = new LoopbackDiscord();

    @AutoClose
    private final LoopbackTelegram telegram = new LoopbackTelegram();

    @TempDir
    Path home;

    @Test
    void onePlatformsOutageStopsNeitherTheOtherNorItsOwnReturn() throws IOException {
        discord.fail(".", ALWAYS, 502);
        try (ServeProcess copy = new ServeProcess(home, List.of(discord.environment(), telegram.environment()))) {
            assertThat(textOf(telegram.say(1, "/mahjong 11112345678999"))).startsWith("6 points");
            assertThat(copy.get("/health"))
                    .isEqualTo("503 {\"ok\":false,\"discord\":\"down\",\"telegram\":\"up\",\"store\":\"up\"}");
            assertThat(probe(copy)).isEqualTo(ExitStatus.REFUSED);

            discord.recover();
            copy.awaitHealth();
            discord.say(LoopbackDiscord.Seat.of(1, 300), "/shout zzzprivatezzz");
            assertThat(probe(copy)).isEqualTo(ExitStatus.OK);
            assertThat(copy.get("/metrics"))
                    .contains("arbitro_platform_up{platform=\"discord\"} 1")
                    .contains(
                            "arbitro_responses_seconds_count{command=\"mahjong\",outcome=\"ruling\",platform=\"telegram\"} 1");
            assertThat(copy.get("/other")).startsWith("404");
            assertThat(copy.log())
                    .doesNotContain(LoopbackDiscord.TOKEN, LoopbackTelegram.TOKEN, "11112345678999", "zzzprivatezzz");
        }
    }

    @Test
    void halfSentRequestsDoNotBlockThePort() throws IOException {
        List<Socket> slowClients = new ArrayList<>();
        try (ServeProcess copy = new ServeProcess(home, List.of(telegram.environment()))) {
            copy.awaitHealth();
            while (slowClients.size() < 40) {
                Socket client = new Socket(InetAddress.getLoopbackAddress(), copy.port());
                slowClients.add(client);
                client.getOutputStream().write("GET /health HTTP/1.1\r\nHost: local".getBytes(UTF_8));
            }

            // The last is served while the others wait, and the first was not cut to make room for it.
            for (Socket client : List.of(slowClients.get(slowClients.size() - 1), slowClients.get(0))) {
                client.getOutputStream().write("host\r\n\r\n".getBytes(UTF_8));
                assertThat(client.getInputStream().readNBytes(12))
                        .asString(UTF_8)
                        .isEqualTo("HTTP/1.1 200");
            }
        } finally {
            for (Socket client : slowClients) {
                client.close();
            }
        }
    }

    @Test
    void aTemporaryFolderThatCannotBeUsedDoesNotStopTheStore() throws IOException {
        Map<String, String> unusable =
                Map.of("_JAVA_OPTIONS", "-Djava.io.tmpdir=" + Files.createFile(home.resolve("file")));

        Process doctor = ServeProcess.program(home, List.of(unusable), "doctor").start();

        assertThat(doctor.getInputStream().readAllBytes()).asString(UTF_8).contains("ok   store: SQLite");
    }

    @Test
    void aBadTokenEndsInOneLineAndStatusTwo() throws IOException {
        try (ServeProcess copy = new ServeProcess(
                home,
                List.of(
                        telegram.environment(),
                        Map.of("ARBITRO_TELEGRAM_TOKEN", "42:wrong", "ARBITRO_HTTP_PORT", "")))) {
            assertThat(copy.awaitExit()).isEqualTo(2);
            assertThat(copy.log().lines().filter(line -> !line.startsWith("Picked up")))
                    .singleElement()
                    .asString()
                    .startsWith("arbitro: Telegram refused the bot token");
        }
    }

    @Test
    void neitherAKillNorATerminationLosesOrRepeatsACommand() throws IOException {
        List<ObjectNode> commands = IntStream.range(0, 18)
                .mapToObj(user -> telegram.message(-1 - user % 3, user + 1, "/shout fus"))
                .toList();
        commands.forEach(command -> telegram.push("message", command));

        telegram.fail(SENT, ALWAYS, Loopback.SILENCE);
        try (ServeProcess killed = new ServeProcess(home, List.of(telegram.environment()))) {
            Eventually.holds("all to be confirmed", () -> telegram.unconfirmed() == 0);
            // A reply that was still on its way at the kill would be served after the recovery.
            Eventually.holds("a reply to each chat", () -> telegram.failed().size() >= 3);
            killed.kill();
        }
        assertThat(home).as("SQLite's library is not left behind").isDirectoryNotContaining("glob:**sqlite*");
        telegram.recover();
        telegram.fail(SENT + ".*\"chat_id\":\"-3\"", ALWAYS, 429);
        try (ServeProcess terminated = new ServeProcess(home, List.of(telegram.environment()))) {
            telegram.await(SENT, 5);
            terminated.terminate();
            terminated.awaitExit();
        }
        assertThat(telegram.served(SENT))
                .as("all but the throttled chat drained")
                .hasSize(12);
        telegram.recover();
        try (ServeProcess last = new ServeProcess(home, List.of(telegram.environment()))) {
            telegram.await(SENT, commands.size());
            last.terminate();
            last.awaitExit();
        }

        for (String chat : List.of("-1", "-2", "-3")) {
            assertThat(telegram.served(SENT + ".*\"chat_id\":\"" + chat + "\""))
                    .map(reply ->
                            reply.body().at("/reply_parameters/message_id").asInt())
                    .hasSize(6)
                    .doesNotHaveDuplicates()
                    .isSorted();
        }
    }

    @Test
    void theWebhookTakesOnlyTelegramsPostsAndEachOnce() throws IOException {
        try (ServeProcess copy = new ServeProcess(home, List.of(telegram.environment(), ServeProcess.webhook()))) {
            copy.awaitHealth();
            ObjectNode update = telegram.update("message", telegram.message(1, 1, "/shout fus"));

            assertThat(telegram.await("setWebhook").at("/secret_token")).isEqualTo(ServeProcess.SECRET);
            assertThat(copy.post("a-guess", telegram.update("message", telegram.message(1, 1, "/shout zul"))))
                    .isEqualTo("403");
            assertThat(copy.post(ServeProcess.SECRET, " ".repeat(257 * 1024))).isEqualTo("413");
            assertThat(copy.post(ServeProcess.SECRET, "{broken")).isEqualTo("400");
            assertThat(copy.get("/telegram")).isEqualTo("405");
            assertThat(List.of(copy.post(ServeProcess.SECRET, update), copy.post(ServeProcess.SECRET, update)))
                    .containsOnly("200");
            through(copy, "/shout yol");
            assertThat(telegram.served(SENT)).hasSize(2);
            assertThat(telegram.served("getUpdates")).isEmpty();
        }
    }

    @Test
    @EnabledIfEnvironmentVariable(named = Postgres.VARIABLE, matches = ".+")
    void twoCopiesOnOnePostgresShareASettingADialogueAndAButton() throws IOException {
        List<Map<String, String>> shared = List.of(
                telegram.environment(), ServeProcess.webhook(), Map.of("ARBITRO_DATABASE_URL", Postgres.freshUrl()));
        try (ServeProcess first = new ServeProcess(home, shared);
                ServeProcess second = new ServeProcess(home, shared)) {
            first.awaitHealth();
            second.awaitHealth();

            through(first, "/settings lang:it");
            assertThat(textOf(through(second, "/shout fus"))).startsWith("1 parola");

            through(first, "/poker");
            through(second, "kq");
            through(first, "kc");
            through(second, "kp");
            through(first, "7f");
            assertThat(textOf(through(second, "7c"))).containsIgnoringCase("full");

            ObjectNode press = Loopback.json("{'id':'1','chat_instance':'1','data':'1|1|dealer:on'}");
            press.set("from", LoopbackTelegram.user(1));
            press.set("message", telegram.shown(through(first, "/riichi 234m567p2245s chi:678m +3s")));
            second.post(ServeProcess.SECRET, telegram.update("callback_query", press));
            assertThat(textOf(telegram.await("editMessageMedia"))).contains("1500");
        }
    }

    @Test
    void underComposeASecondCopyGivesUpAndWaitsToBeStopped() throws IOException {
        assertThat(Path.of("config/compose.yaml")).content().contains("command: [serve, --hold]");
        telegram.fail("/getUpdates", ALWAYS, 409);
        try (ServeProcess copy = new ServeProcess(home, List.of(telegram.environment()), "--hold")) {
            Eventually.holds("it to give up", () -> copy.log().contains("the bot is not running"));

            assertThat(copy.log()).contains("already polling");
            assertThat(probe(copy)).isEqualTo(ExitStatus.REFUSED);
            copy.terminate();
            assertThat(copy.awaitExit()).isNotEqualTo(2);
        }
    }

    private Call through(ServeProcess copy, String text) {
        ObjectNode message = telegram.message(1, 1, text);
        assertThat(copy.post(ServeProcess.SECRET, telegram.update("message", message)))
                .isEqualTo("200");
        return telegram.replyTo(message);
    }

    private ExitStatus probe(ServeProcess copy) {
        return ProgramRun.of(home, Map.of("ARBITRO_HTTP_PORT", "" + copy.port()), "health")
                .exit();
    }
}
