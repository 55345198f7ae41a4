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

    private ProgramRun doctor(Map<String, String> changes) {
        Map<String, String> environment = new HashMap<>(discord.environment());
        environment.putAll(telegram.environment());
        environment.putAll(changes);
        return ProgramRun.of(home, environment, "doctor");
    }
}
