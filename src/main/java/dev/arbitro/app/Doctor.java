package dev.arbitro.app;

import dev.arbitro.core.store.StoreException;
import dev.arbitro.platform.Bot;
import dev.arbitro.platform.FatalConfigException;
import dev.arbitro.platform.ResponseMetrics;
import dev.arbitro.platform.discord.DiscordConfig;
import dev.arbitro.platform.telegram.api.TelegramConfig;
import dev.arbitro.platform.terminal.Stdio;
import dev.arbitro.store.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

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
            List<Bot> bots = wiring.bots(ResponseMetrics.NONE);
            if (bots.isEmpty()) {
                fail("tokens", "none is set, so only the terminal works; run arbitro setup");
            }
            for (Bot bot : bots) {
                check(bot);
            }
            checkWebhook();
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

    private void checkWebhook() throws IOException {
        Optional<String> fault =
                config.telegram().flatMap(TelegramConfig::webhook).flatMap(TelegramConfig.Webhook::fault);
        if (fault.isPresent()) {
            fail("webhook", fault.get());
        }
    }

    private Optional<String> mistakeIn(ConfigKey key) {
        Optional<String> token = key == ConfigKey.DISCORD_TOKEN
                ? config.discord().map(DiscordConfig::token)
                : config.telegram().map(TelegramConfig::token);
        return token.flatMap(text -> TokenMistakes.in(key, text))
                .map(mistake -> key.inFile() + " is wrong: " + mistake);
    }

    private void check(Bot bot) throws IOException {
        Optional<String> mistake = mistakeIn(ConfigKey.tokenOf(bot));
        if (mistake.isPresent()) {
            fail(bot.name(), mistake.get());
            return;
        }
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
        checkSettings(bot);
    }

    private void checkSettings(Bot bot) throws IOException {
        List<String> obstacles;
        try {
            obstacles = bot.obstacles();
        } catch (IOException e) {
            report("note", bot.name(), "its settings could not be checked: " + e.getMessage());
            return;
        }
        for (String obstacle : obstacles) {
            fail(bot.name(), obstacle);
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
