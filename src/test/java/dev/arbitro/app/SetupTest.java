package dev.arbitro.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.arbitro.testing.Eventually;
import dev.arbitro.testing.LoopbackDiscord;
import dev.arbitro.testing.LoopbackTelegram;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetupTest {

    @AutoClose
    private final LoopbackDiscord discord = new LoopbackDiscord();

    @AutoClose
    private final LoopbackTelegram telegram = new LoopbackTelegram();

    @TempDir
    Path home;

    @Test
    void eachTokenIsCheckedAndSavedBesideWhatWasThere() throws IOException {
        Path file =
                Files.writeString(home.resolve("arbitro.conf"), "# ours\r\nlang = it\r\nTelegram.Token = a bad one");

        ProgramRun first = setup(" \"" + LoopbackTelegram.TOKEN + "\" \r\n");
        ProgramRun second = setup(LoopbackDiscord.TOKEN);

        assertThat(first.out())
                .contains("https://t.me/arbitro_bot", "arbitro serve")
                .doesNotContain(LoopbackTelegram.TOKEN);
        assertThat(second.out()).contains("authorize?client_id=42&");
        assertThat(Files.readAllLines(file))
                .containsExactly(
                        "# ours",
                        "lang = it",
                        "telegram.token = " + LoopbackTelegram.TOKEN,
                        "discord.token = " + LoopbackDiscord.TOKEN);
        assertThat(ProgramRun.of(home, addresses(), "doctor").exit()).isEqualTo(ExitStatus.OK);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsOwnerCanReadTheFile() throws IOException {
        Path file = Files.createFile(home.resolve("arbitro.conf"));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));

        setup(LoopbackTelegram.TOKEN);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @ParameterizedTest
    @CsvSource({"'', one word", "two words, one word", "900000000000000001, application id", "42:wrong-token, refused"})
    void aBadTokenIsExplainedAndNotSaved(String typed, String reason) {
        ProgramRun run = setup(typed);

        assertThat(run.exit()).isEqualTo(ExitStatus.WRONG_CALL);
        assertThat(run.err()).contains("nothing was saved", reason);
        assertThat(home.resolve("arbitro.conf")).doesNotExist();
    }

    @Test
    void aGoodTokenIsSavedAndAnInteractionsEndpointPointedOut() {
        discord.setInteractionsEndpoint("https://bot.invalid/interactions");

        assertThat(setup(LoopbackDiscord.TOKEN).out()).contains("Saved", "an Interactions Endpoint URL is set");
    }

    /** {@code script} gives the program a terminal, and prints what that shows. */
    @Test
    @EnabledIf("hasScript")
    void aTypedTokenIsNotShownEvenIfTheOutputIsPiped() throws IOException {
        Path screen = home.resolve("screen");
        ProcessBuilder builder = ServeProcess.program(home, List.of(addresses()), "setup");
        String call = builder.command().stream().collect(joining("' '", "'", "'"));
        Process terminal = builder.command("script", "-qec", call + " 2>&1 | cat; stty -a", "/dev/null")
                .redirectOutput(screen.toFile())
                .start();
        try (OutputStream keyboard = terminal.getOutputStream()) {
            Eventually.holds("the question", () -> contentOf(screen.toFile()).contains("press Enter"));
            keyboard.write((LoopbackTelegram.TOKEN + "\n").getBytes(UTF_8));
            keyboard.flush();
            Eventually.holds("the end", () -> !terminal.isAlive());
        } finally {
            terminal.destroy();
        }

        assertThat(screen)
                .content()
                .contains("will not be shown", "Saved", " echo ")
                .doesNotContain(LoopbackTelegram.TOKEN);
    }

    static boolean hasScript() {
        return OS.LINUX.isCurrentOs() && Files.isExecutable(Path.of("/usr/bin/script"));
    }

    private ProgramRun setup(String typed) {
        return ProgramRun.of(home, addresses(), new ByteArrayInputStream(typed.getBytes(UTF_8)), "setup");
    }

    private Map<String, String> addresses() {
        return Map.of("ARBITRO_DISCORD_API_URL", discord.api(), "ARBITRO_TELEGRAM_API_URL", telegram.url());
    }
}
