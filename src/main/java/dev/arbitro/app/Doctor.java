package dev.arbitro.app;

import dev.arbitro.core.store.StoreException;
import dev.arbitro.platform.Bot;
import dev.arbitro.platform.FatalConfigException;
import dev.arbitro.platform.terminal.Stdio;
import dev.arbitro.store.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code arbitro doctor}: checks the configuration, the store and each token, and prints the findings. */
final class Doctor {

    private final Config config;
    private final Stdio stdio;
    private ExitStatus exit = ExitStatus.OK;

    Doctor(Config config, Stdio stdio) {
        this.config = config;
        this.stdio = stdio;
    }

    ExitStatus run() throws IOException {
        Path file = config.directory().resolve(ConfigValues.FILE);
        report(
                "ok",
                "configuration",
                Files.exists(file) ? "read from " + file : "there is no " + file + ", and none is needed");
        for (String warning : config.warnings()) {
            report("note", "configuration", warning);
        }
        try (Wiring wiring = new Wiring(config)) {
            checkStore(wiring.database());
            List<Bot> bots = wiring.bots((platform, response, time) -> {});
            if (bots.isEmpty()) {
                fail("tokens", "none is set, so only the terminal works; arbitro serve says how to get one");
            }
            for (Bot bot : bots) {
                check(bot);
            }
        }
        return exit;
    }

    private void checkStore(Database database) throws IOException {
        String place = config.databaseUrl().isPresent() ? "PostgreSQL" : "SQLite in " + config.dataDirectory();
        try {
            report("ok", "store", place + ", schema version " + database.check());
        } catch (StoreException e) {
            fail("store", String.valueOf(e.getMessage()));
        }
    }

    private void check(Bot bot) throws IOException {
        List<String> findings;
        try {
            findings = bot.check();
        } catch (FatalConfigException e) {
            fail(bot.name(), String.valueOf(e.getMessage()));
            return;
        } catch (IOException e) {
            fail(bot.name(), "it cannot be reached: " + e.getMessage());
            return;
        }
        for (String finding : findings) {
            report("ok", bot.name(), finding);
        }
    }

    private void fail(String subject, String finding) throws IOException {
        exit = ExitStatus.WRONG_CALL;
        report("FAIL", subject, finding);
    }

    private void report(String state, String subject, String finding) throws IOException {
        stdio.println(Secrets.masked("%-5s%s: %s".formatted(state, subject, finding)));
    }
}
