package dev.arbitro.app;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.Upload;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.text.Language;
import dev.arbitro.platform.terminal.Batch;
import dev.arbitro.platform.terminal.OneShot;
import dev.arbitro.platform.terminal.Stdio;
import dev.arbitro.platform.terminal.TerminalChat;
import dev.arbitro.store.Database;
import dev.arbitro.store.PrivateFiles;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Does what the command line asks. */
final class Program {

    private static final String USAGE = """
            Arbitro, the game-night referee.

              arbitro COMMAND TEXT...   give one ruling; arbitro help lists the commands
                  --json                  print it as JSON
                  --image FILE            write its picture as a PNG
              arbitro                   chat in the terminal
              arbitro batch [FILE]      one command a line in, one JSON object a line out
              arbitro import FILE       preview a CSV file of old games; words may follow
                --yes                   record them
              arbitro setup             ask for a bot token, check it and save it
              arbitro serve             run every bot whose token is set
                --hold                  in place of exit status 2, wait to be stopped
              arbitro doctor            check the configuration, the tokens and the store
              arbitro health            ask a running serve whether it is well

              arbitro backup FILE       copy the database to a new file, even while serve runs
              arbitro restore FILE      put a backup in the database's place
              --lang en|it              the language of the replies
              --version

            Exit status: 0 for a ruling, 1 for refused input, 2 for a wrong call or configuration.
            """;

    private static final String NO_TOKEN = """
            serve needs a bot token, and one is enough. arbitro setup asks for it and saves it. Or else:
              Telegram: send /newbot to @BotFather, and set ARBITRO_TELEGRAM_TOKEN (docs/telegram.md).
              Discord: create an application at https://discord.com/developers/applications, and set
                ARBITRO_DISCORD_TOKEN to the token on its Bot page (docs/discord.md).
            The terminal needs none: try arbitro mahjong 11112345678999""";

    /** What the program does besides giving rulings. {@link #USAGE} is their help. */
    private static final Set<String> ACTIONS =
            Set.of("batch", "setup", "serve", "doctor", "health", "backup", "restore");

    /** The empty one is the chat. */
    private static final Set<String> WITHOUT_OPERANDS = Set.of("", "setup", "serve", "doctor", "health");

    private final Stdio stdio;
    private final Map<String, String> environment;

    Program(Stdio stdio, Map<String, String> environment) {
        this.stdio = stdio;
        this.environment = environment;
    }

    ExitStatus run(List<String> commandLine) {
        Arguments arguments;
        try {
            arguments = Arguments.parse(commandLine);
        } catch (UsageException | InvalidPathException e) {
            return usageError(String.valueOf(e.getMessage()));
        }
        ExitStatus exit = runReportingFaults(arguments);
        if (arguments.hold() && exit == ExitStatus.WRONG_CALL) {
            stdio.err().println("arbitro: the bot is not running; mend that, and then restart it");
            new CompletableFuture<Void>().join();
        }
        return exit;
    }

    private ExitStatus runReportingFaults(Arguments arguments) {
        try {
            return run(arguments);
        } catch (UsageException e) {
            return usageError(String.valueOf(e.getMessage()));
        } catch (NoSuchFileException e) {
            return usageError(e.getFile() + ": no such file or directory");
        } catch (AccessDeniedException e) {
            return usageError(e.getFile() + ": permission denied");
        } catch (IOException | InvalidPathException e) {
            return usageError(String.valueOf(e.getMessage()));
        } catch (RuntimeException bug) {
            stdio.err().println(Refusal.ofBug(bug).reason().plain(Language.EN));
            return ExitStatus.REFUSED;
        }
    }

    private ExitStatus run(Arguments arguments) throws IOException {
        if (arguments.yes() && !takesFile(arguments, Games.referee())) {
            throw new UsageException("--yes goes with import, as in arbitro import club.csv --yes");
        }
        if (WITHOUT_OPERANDS.contains(arguments.action())) {
            arguments.requireNoMore();
        }
        switch (arguments.asksAboutOneOf(ACTIONS) ? "--help" : arguments.action()) {
            case "--help" -> stdio.print(USAGE);
            case "--version" ->
                stdio.println("Arbitro " + Program.class.getPackage().getImplementationVersion());
            // It loads the configuration itself, since the token that it replaces may be malformed.
            case "setup" -> {
                return new Setup(environment, stdio).run();
            }
            default -> {
                Config config = Config.load(environment);
                Logging.prepare(config);
                return run(arguments, config);
            }
        }
        return ExitStatus.OK;
    }

    private ExitStatus run(Arguments arguments, Config config) throws IOException {
        Language language = arguments.language().orElse(config.language());
        return switch (arguments.action()) {
            case "" -> usingData(config, () -> chat(config, language));
            case "batch" -> batch(arguments.operand(), config, language);
            case "serve" -> serve(config);
            case "doctor" -> new Doctor(config, stdio).run();
            case "backup" -> new BackupCommands(config, stdio).backup(arguments.file());
            case "restore" -> new BackupCommands(config, stdio).restore(arguments.file());
            case "health" -> HealthProbe.run(config, stdio);
            default -> oneShot(arguments, config, language);
        };
    }

    private ExitStatus oneShot(Arguments arguments, Config config, Language language) throws IOException {
        Referee referee = Games.referee();
        OneShot oneShot = new OneShot(referee, language, stdio, arguments.json(), arguments.image());
        Optional<Upload> file = takesFile(arguments, referee)
                ? Optional.of(fileIn(arguments.words().get(1)))
                : Optional.empty();
        List<String> words = new ArrayList<>(arguments.words());
        if (file.isPresent()) {
            words.set(1, arguments.yes() ? "confirm" : "");
        }
        String line = String.join(" ", words);
        if (!referee.keepsScore(line)) {
            return oneShot.run(line) ? ExitStatus.OK : ExitStatus.REFUSED;
        }
        return usingData(config, () -> {
            try (Wiring wiring = new Wiring(config)) {
                return oneShot.runInChat(line, file, wiring.chatService()) ? ExitStatus.OK : ExitStatus.REFUSED;
            }
        });
    }

    /** Whether its second word names a file for the command. */
    private static boolean takesFile(Arguments arguments, Referee referee) {
        return arguments.words().size() > 1
                && referee.find(CommandLine.of(arguments.action()).name())
                        .filter(command -> command.usage().has(Usage.Trait.TAKES_FILE))
                        .isPresent();
    }

    /** One byte over the limit is enough to have it refused. */
    private Upload fileIn(String name) throws IOException {
        if (Files.isDirectory(Path.of(name))) {
            throw new UsageException(name + " is a directory");
        }
        try (InputStream in = name.equals("-") ? stdio.in() : Files.newInputStream(Path.of(name))) {
            return Upload.of(in.readNBytes(Upload.MAX_BYTES + 1));
        }
    }

    @SuppressWarnings("try") // The lock only has to be held.
    private static <T> T usingData(Config config, Action<T> action) throws IOException {
        try (Closeable lock = DataLock.shared(config)) {
            return action.run();
        }
    }

    private ExitStatus batch(Optional<String> file, Config config, Language language) throws IOException {
        Optional<Path> path = file.filter(name -> !name.equals("-")).map(Path::of);
        if (path.filter(Files::isDirectory).isPresent()) {
            throw new UsageException(path.get() + " is a directory");
        }
        try (InputStream in = path.isPresent() ? Files.newInputStream(path.get()) : stdio.in();
                Wiring wiring = new Wiring(config, Database.inMemory(config.dataDirectory()))) {
            new Batch(wiring.referee(), wiring.chatService(), language).run(in, stdio.out());
        }
        return ExitStatus.OK;
    }

    private ExitStatus chat(Config config, Language language) throws IOException {
        try (Wiring wiring = new Wiring(config)) {
            new TerminalChat(wiring.referee(), wiring.chatService(), language, stdio, history(config))
                    .run(wiring::scheduler);
        }
        return ExitStatus.OK;
    }

    /** It holds what was typed, money included. */
    private Path history(Config config) {
        Path file = config.dataDirectory().resolve("history");
        try {
            return stdio.isTerminal() ? PrivateFiles.create(file) : file;
        } catch (IOException unwritable) {
            // Then no history is kept.
            return file;
        }
    }

    private ExitStatus serve(Config config) throws IOException {
        config.warnings().forEach(warning -> stdio.err().println("arbitro: " + warning));
        if (config.discord().isEmpty() && config.telegram().isEmpty()) {
            throw new UsageException(NO_TOKEN);
        }
        return usingData(config, () -> {
                    try (Server server = new Server(config)) {
                        Runtime.getRuntime().addShutdownHook(new Thread(server::close, "shutdown"));
                        return server.run();
                    }
                })
                .map(this::usageError)
                .orElse(ExitStatus.OK);
    }

    private ExitStatus usageError(String message) {
        stdio.err().println("arbitro: " + Secrets.masked(message));
        return ExitStatus.WRONG_CALL;
    }

    private interface Action<T> {
        T run() throws IOException;
    }
}
