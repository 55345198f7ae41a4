package dev.arbitro.app;

import dev.arbitro.platform.Bot;
import dev.arbitro.platform.FatalConfigException;
import dev.arbitro.platform.ResponseMetrics;
import dev.arbitro.platform.terminal.HiddenInput;
import dev.arbitro.platform.terminal.Stdio;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code arbitro setup}: asks for a token, checks it with its platform, saves it, and says what comes next. */
final class Setup {

    private static final String QUESTION = """
            Arbitro needs the token of a bot of your own.
              Telegram: send /newbot to @BotFather, and copy the token from its answer.
              Discord: open https://discord.com/developers/applications, choose New Application,
                and on its Bot page choose Reset Token.
            Paste the token and press Enter""";

    private static final String NEXT_STEP = """
            Next, start the bot with arbitro serve, and leave it running. Then send it /help.
            To add the other platform, run arbitro setup again.""";

    private final Map<String, String> environment;
    private final Stdio stdio;

    Setup(Map<String, String> environment, Stdio stdio) {
        this.environment = environment;
        this.stdio = stdio;
    }

    ExitStatus run() throws IOException {
        String token = ConfigValues.unquoted(HiddenInput.ask(stdio, QUESTION));
        ConfigKey key = TokenMistakes.looksLikeTelegrams(token) ? ConfigKey.TELEGRAM_TOKEN : ConfigKey.DISCORD_TOKEN;
        Optional<String> mistake = token.matches("[\\w:.-]+")
                ? TokenMistakes.in(key, token)
                : Optional.of("a token is one word of letters, digits and punctuation, with no spaces");
        if (mistake.isPresent()) {
            throw notSaved(mistake.get());
        }
        Map<String, String> withToken = new HashMap<>(environment);
        withToken.put(key.inEnvironment(), token);
        Config config = Config.load(withToken);
        Logging.prepare(config);

        List<String> findings = check(config, key);
        ConfigFile.set(config.directory(), key, token);
        stdio.println("Saved in " + config.directory().resolve(ConfigValues.FILE) + ", which only you can read.");
        for (String finding : findings) {
            stdio.println("  " + finding);
        }
        if (!environment.getOrDefault(key.inEnvironment(), "").isEmpty()) {
            stdio.println("The variable " + key.inEnvironment() + " is set and overrides the file: remove it.");
        }
        stdio.println(NEXT_STEP);
        return ExitStatus.OK;
    }

    private static List<String> check(Config config, ConfigKey key) {
        try (Wiring wiring = new Wiring(config)) {
            Bot bot = wiring.bots(ResponseMetrics.NONE).stream()
                    .filter(candidate -> key == ConfigKey.tokenOf(candidate))
                    .findAny()
                    .orElseThrow();
            try {
                return Stream.concat(bot.check().stream(), obstaclesOf(bot).stream())
                        .toList();
            } catch (FatalConfigException refused) {
                throw notSaved(bot.name() + " refused that token; copy it again, whole, or make a new one");
            } catch (IOException e) {
                throw notSaved(bot.name() + " cannot be reached, so check the connection: " + e.getMessage());
            }
        }
    }

    private static List<String> obstaclesOf(Bot bot) {
        try {
            return bot.obstacles();
        } catch (IOException e) {
            return List.of("its settings could not be checked: " + e.getMessage());
        }
    }

    private static UsageException notSaved(String reason) {
        return new UsageException("nothing was saved: " + reason);
    }
}
