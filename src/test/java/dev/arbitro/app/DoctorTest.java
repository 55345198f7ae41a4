package dev.arbitro.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Loopback;
import dev.arbitro.testing.LoopbackDiscord;
import dev.arbitro.testing.LoopbackTelegram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoctorTest {

    @AutoClose
    private final LoopbackDiscord discord = new LoopbackDiscord();

    @AutoClose
    private final LoopbackTelegram telegram = new LoopbackTelegram();

    @TempDir
    Path home;

    @Test
    void aSoundSetUpGetsItsInviteLinkAndNothingIsStarted() {
        ProgramRun run = doctor(Map.of());

        assertThat(run.exit()).isEqualTo(ExitStatus.OK);
        assertThat(run.out())
                .contains("authorize?client_id=42&", "@arbitro_bot", "schema version")
                .doesNotContain("FAIL");
        assertThat(discord.gateway().identifies()).isEmpty();
        assertThat(telegram.served(".")).hasSize(1);
    }

    @Test
    void everyFaultIsReportedInOneRun() throws IOException {
        discord.fail(".", Loopback.ALWAYS, 502);
        Path file = Files.createFile(home.resolve("file"));
        ProgramRun run =
                doctor(Map.of("ARBITRO_TELEGRAM_TOKEN", "42:wrong-token", "ARBITRO_DATA_DIR", file.toString()));

        assertThat(run.exit()).isEqualTo(ExitStatus.WRONG_CALL);
        assertThat(run.out())
                .contains(
                        "FAIL store",
                        "FAIL discord: it cannot be reached",
                        "FAIL telegram: Telegram refused the bot token")
                .doesNotContain("wrong-token");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ARBITRO_TELEGRAM_TOKEN | paste-the-token-here        | placeholder
            ARBITRO_TELEGRAM_TOKEN | 123456:paste-the-token-here | placeholder
            ARBITRO_TELEGRAM_TOKEN | another_bot                 | not a whole token
            ARBITRO_DISCORD_TOKEN  | paste-the-token-here        | placeholder
            ARBITRO_DISCORD_TOKEN  | 900000000000000001          | an application id
            ARBITRO_DISCORD_TOKEN  | 42:abcdefgh                 | a Telegram token
            """)
    void whatWasPastedInPlaceOfATokenIsNamed(String variable, String value, String finding) {
        ProgramRun run = doctor(Map.of(variable, value));

        assertThat(run.exit()).isEqualTo(ExitStatus.WRONG_CALL);
        assertThat(run.out()).containsPattern("FAIL .*" + finding);
    }

    @ParameterizedTest
    @CsvSource({
        "http://bot.invalid/t,       WRONG_CALL",
        "https://bot.invalid:8080/t, WRONG_CALL",
        "https://bot.invalid:8443/t, OK",
        "https://bot.invalid/t,      OK"
    })
    void aWebhookAddressThatTelegramRefusesFails(String url, ExitStatus exit) {
        Map<String, String> webhook = new HashMap<>(ServeProcess.webhook());
        webhook.putAll(Map.of("ARBITRO_TELEGRAM_WEBHOOK_URL", url, "ARBITRO_HTTP_PORT", "8080"));

        ProgramRun run = doctor(webhook);

        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.out().contains("FAIL webhook")).isEqualTo(exit != ExitStatus.OK);
    }

    @Test
    void aConfigurationThatNotepadRenamedIsPointedOut() throws IOException {
        Files.writeString(home.resolve("arbitro.conf.txt"), "lang = it");

        assertThat(doctor(Map.of()).out()).contains("arbitro.conf.txt is ignored: rename it");
    }

    @Test
    void anInteractionsEndpointFailsSinceItTakesEveryCommand() {
        discord.setInteractionsEndpoint("https://bot.invalid/interactions");

        ProgramRun run = doctor(Map.of());

        assertThat(run.exit()).isEqualTo(ExitStatus.WRONG_CALL);
        assertThat(run.out()).contains("FAIL discord: an Interactions Endpoint URL is set");
    }

    @Test
    void settingsThatCannotBeReadAreNotCalledSound() {
        discord.fail("/applications/@me", Loopback.ALWAYS, 502);

        assertThat(doctor(Map.of()).out()).contains("note discord: its settings could not be checked");
    }

    private ProgramRun doctor(Map<String, String> changes) {
        Map<String, String> environment = new HashMap<>(discord.environment());
        environment.putAll(telegram.environment());
        environment.putAll(changes);
        return ProgramRun.of(home, environment, "doctor");
    }
}
