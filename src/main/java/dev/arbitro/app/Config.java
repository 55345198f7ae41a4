package dev.arbitro.app;

import dev.arbitro.core.log.Evenings;
import dev.arbitro.core.text.Language;
import dev.arbitro.platform.discord.DiscordConfig;
import dev.arbitro.platform.telegram.api.TelegramConfig;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The validated configuration.
 *
 * @param directory where the optional {@code arbitro.conf} and {@code logback.xml} are
 * @param language the terminal's
 * @param zone for the chats that have chosen none, in place of the machine's
 * @param rateLimit each user's commands a minute
 * @param warnings about variables and files that look like Arbitro's and are ignored
 */
record Config(
        Path directory,
        Language language,
        Optional<ZoneId> zone,
        Path dataDirectory,
        Optional<String> databaseUrl,
        int rateLimit,
        Optional<InetSocketAddress> http,
        Optional<DiscordConfig> discord,
        Optional<TelegramConfig> telegram,
        List<String> warnings) {

    private static final int DEFAULT_RATE_LIMIT = 120;

    static Config load(Map<String, String> environment) {
        Path directory = directoryIn(environment);
        ConfigValues values = new ConfigValues(directory.resolve(ConfigValues.FILE), environment);
        Optional<InetSocketAddress> http = http(values);
        return new Config(
                directory,
                values.get(ConfigKey.LANG, Language::of, "en or it").orElse(Language.EN),
                values.get(ConfigKey.ZONE, Evenings::zoneNamed, "a time zone such as Europe/Rome"),
                values.get(ConfigKey.DATA_DIR, Config::path, "a directory")
                        .orElseGet(() -> defaultDataDirectory(environment)),
                values.get(
                        ConfigKey.DATABASE_URL,
                        matching("jdbc:postgresql:\\S+"),
                        "a URL such as jdbc:postgresql://host/arbitro"),
                values.get(ConfigKey.RATE_LIMIT, number(1, 1_000_000), "a number from 1 to 1000000")
                        .orElse(DEFAULT_RATE_LIMIT),
                http,
                discord(values),
                telegram(values, http.isPresent()),
                Stream.concat(misnamedFile(directory).stream(), unknownVariables(environment).stream())
                        .toList());
    }

    /** Notepad adds {@code .txt} to a name, and Windows hides it. */
    private static Optional<String> misnamedFile(Path directory) {
        return Optional.of(directory.resolve(ConfigValues.FILE + ".txt"))
                .filter(Files::exists)
                .map(file -> file + " is ignored: rename it to " + ConfigValues.FILE + ", without .txt");
    }

    /** What must never be printed. */
    List<String> secrets() {
        List<String> secrets = new ArrayList<>();
        discord.ifPresent(bot -> secrets.add(bot.token()));
        telegram.ifPresent(bot -> secrets.add(bot.token()));
        telegram.flatMap(TelegramConfig::webhook).ifPresent(webhook -> secrets.add(webhook.secret()));
        databaseUrl.ifPresent(secrets::add);
        return secrets;
    }

    @Override
    public String toString() {
        return "the configuration in " + directory;
    }

    /** The launcher passes its own directory as a property, so that it finds {@code config} from anywhere. */
    private static Path directoryIn(Map<String, String> environment) {
        String chosen = environment.getOrDefault(ConfigValues.DIRECTORY_VARIABLE, "");
        if (chosen.isEmpty()) {
            return Path.of(System.getProperty("arbitro.home", ""), "config");
        }
        return path(chosen)
                .filter(Files::isDirectory)
                .orElseThrow(
                        () -> new UsageException(ConfigValues.DIRECTORY_VARIABLE + " names no directory: " + chosen));
    }

    private static Path defaultDataDirectory(Map<String, String> environment) {
        String shared = environment.getOrDefault("XDG_DATA_HOME", "");
        String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
        return path(shared.isEmpty() ? home + "/.local/share/arbitro" : shared + "/arbitro")
                .orElse(Path.of("data"));
    }

    private static Optional<InetSocketAddress> http(ConfigValues values) {
        Optional<InetAddress> host =
                values.get(ConfigKey.HTTP_HOST, Config::address, "an address of this machine, such as 0.0.0.0");
        return values.get(ConfigKey.HTTP_PORT, number(0, 65_535), "a port from 1 to 65535, or 0 for any free one")
                .map(port -> new InetSocketAddress(host.orElseGet(InetAddress::getLoopbackAddress), port));
    }

    private static Optional<DiscordConfig> discord(ConfigValues values) {
        Optional<URI> api = values.get(
                ConfigKey.DISCORD_API_URL,
                text -> url(text.endsWith("/") ? text : text + "/"),
                "a URL such as http://127.0.0.1:8080/api/v10/");
        Optional<DiscordConfig.Shards> shards =
                values.get(ConfigKey.DISCORD_SHARDS, Config::shards, "a range and a total, such as 0-3/8");
        return values.get(ConfigKey.DISCORD_TOKEN, matching("[!-~]+"), "the token alone, with no space in it")
                .map(token -> new DiscordConfig(token, api.orElse(DiscordConfig.DEFAULT_API), shards));
    }

    private static Optional<TelegramConfig> telegram(ConfigValues values, boolean hasPort) {
        Optional<URI> api = values.get(
                ConfigKey.TELEGRAM_API_URL,
                text -> url(text).filter(url -> url.getPath().length() <= 1),
                "a URL with no path, such as http://127.0.0.1:8081");
        Optional<String> secret = values.get(
                ConfigKey.TELEGRAM_WEBHOOK_SECRET, matching("[\\w-]{16,256}"), "16 to 256 letters, digits, _ and -");
        Optional<TelegramConfig.Webhook> webhook = values.get(
                        ConfigKey.TELEGRAM_WEBHOOK_URL,
                        text -> url(text).filter(url -> !HttpEndpoints.OWN_PATHS.contains(url.getPath())),
                        "a URL such as https://bot.example.org/telegram")
                .map(url -> new TelegramConfig.Webhook(
                        url, secret.orElseThrow(() -> webhookNeeds(ConfigKey.TELEGRAM_WEBHOOK_SECRET))));
        if (webhook.isPresent() && !hasPort) {
            throw webhookNeeds(ConfigKey.HTTP_PORT);
        }
        return values.get(ConfigKey.TELEGRAM_TOKEN, matching("[\\w:.-]+"), "the token alone, as @BotFather gave it")
                .map(token -> new TelegramConfig(token, api.orElse(TelegramConfig.DEFAULT_API), webhook));
    }

    private static UsageException webhookNeeds(ConfigKey key) {
        return new UsageException("a Telegram webhook also needs " + key.inFile() + " (" + key.inEnvironment() + ")");
    }

    /** They get a warning and not an error, because Kubernetes sets such variables for any service that is named arbitro. */
    private static List<String> unknownVariables(Map<String, String> environment) {
        List<String> known = new ArrayList<>(List.of(ConfigValues.DIRECTORY_VARIABLE));
        for (ConfigKey key : ConfigKey.values()) {
            known.add(key.inEnvironment());
        }
        List<String> warnings = new ArrayList<>();
        for (String name : environment.keySet()) {
            if (name.startsWith(ConfigKey.PREFIX) && !known.contains(name)) {
                warnings.add("the variable " + name + " is not one of Arbitro's, and is ignored");
            }
        }
        return warnings;
    }

    private static Function<String, Optional<String>> matching(String pattern) {
        return text -> Optional.of(text).filter(unused -> text.matches(pattern));
    }

    private static Function<String, Optional<Integer>> number(int min, int max) {
        return text ->
                matching("\\d{1,9}").apply(text).map(Integer::valueOf).filter(number -> number >= min && number <= max);
    }

    private static Optional<DiscordConfig.Shards> shards(String text) {
        Matcher parts = Pattern.compile("(\\d{1,5})(?:-(\\d{1,5}))?/(\\d{1,5})").matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int first = Integer.parseInt(parts.group(1));
        int last = parts.group(2) == null ? first : Integer.parseInt(parts.group(2));
        int total = Integer.parseInt(parts.group(3));
        return first <= last && last < total
                ? Optional.of(new DiscordConfig.Shards(first, last, total))
                : Optional.empty();
    }

    private static Optional<URI> url(String text) {
        try {
            return Optional.of(new URI(text))
                    .filter(url -> url.getHost() != null && url.getPort() != 0 && url.getPort() <= 65_535)
                    .filter(url -> "http".equals(url.getScheme()) || "https".equals(url.getScheme()));
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    private static Optional<Path> path(String text) {
        try {
            return Optional.of(
                    Path.of(text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    @SuppressWarnings("AddressSelection") // A server binds to one address.
    private static Optional<InetAddress> address(String text) {
        try {
            return Optional.of(InetAddress.getByName(text));
        } catch (UnknownHostException e) {
            return Optional.empty();
        }
    }
}
