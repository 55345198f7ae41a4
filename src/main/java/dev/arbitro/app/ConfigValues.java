package dev.arbitro.app;

import dev.arbitro.core.input.Spelling;
import dev.arbitro.platform.terminal.Stdio;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The configuration as text: the file's lines, overridden by the environment. Each value knows where it came from. */
final class ConfigValues {

    static final String FILE = "arbitro.conf";
    static final String DIRECTORY_VARIABLE = ConfigKey.PREFIX + "CONFIG_DIR";

    /** What shows nothing at either end of a text. That includes UTF-8's byte order mark. */
    private static final Pattern MARGINS = Pattern.compile("^[\\p{Z}\\p{Cc}\\p{Cf}]+|[\\p{Z}\\p{Cc}\\p{Cf}]+$");

    private record Value(String text, String place) {}

    private final Map<ConfigKey, Value> values = new EnumMap<>(ConfigKey.class);

    ConfigValues(Path file, Map<String, String> environment) {
        if (Files.exists(file)) {
            read(file);
        }
        for (ConfigKey key : ConfigKey.values()) {
            // Compose and systemd pass an unset variable on as an empty one.
            String text = unquoted(environment.getOrDefault(key.inEnvironment(), ""));
            if (!text.isEmpty()) {
                values.put(key, new Value(text, key.inEnvironment()));
            }
        }
    }

    /**
     * The key's value, if it has one.
     *
     * @param parser empty for a bad value
     * @param expected completes "KEY takes …"
     */
    <T> Optional<T> get(ConfigKey key, Function<String, Optional<T>> parser, String expected) {
        return Optional.ofNullable(values.get(key))
                .filter(value -> !value.text().isEmpty())
                .map(value -> parser.apply(value.text())
                        .orElseThrow(() -> new UsageException(value.place() + " takes " + expected
                                + (key.isSecret() ? "" : ", not \"" + value.text() + "\""))));
    }

    // Not java.util.Properties, which drops a Windows path's backslashes and knows no line numbers.
    private void read(Path file) {
        int number = 1;
        for (String line : linesOf(file)) {
            read(trimmed(line), file + " line " + number++);
        }
    }

    static List<String> linesOf(Path file) {
        try (BufferedReader lines = new BufferedReader(Stdio.textOf(Files.newInputStream(file)))) {
            return lines.lines().toList();
        } catch (IOException | UncheckedIOException e) {
            throw new UsageException(file + " cannot be read: " + e);
        }
    }

    static boolean sets(String line, ConfigKey key) {
        return key.isNamed(trimmed(line.split("=", 2)[0]));
    }

    private void read(String line, String place) {
        if (line.isEmpty() || line.startsWith("#")) {
            return;
        }
        String[] parts = line.split("=", 2);
        String name = trimmed(parts[0]);
        // Anything else is not quoted, since it may be a token pasted on a line of its own.
        if (parts.length < 2 || !name.matches("[\\w. -]{1,40}")) {
            throw new UsageException(place + " is not of the form key = value");
        }
        ConfigKey key = Stream.of(ConfigKey.values())
                .filter(known -> known.isNamed(name))
                .findAny()
                .orElseThrow(() -> unknownKey(name, place));
        String text = unquoted(parts[1].split("\\s#", 2)[0]);
        if (text.indexOf('\uFFFD') >= 0) {
            throw new UsageException(place + " is not UTF-8");
        }
        Value earlier = values.put(key, new Value(text, place + ": " + key.inFile()));
        if (earlier != null && !earlier.text().equals(text)) {
            throw new UsageException(place + " sets " + key.inFile() + " a second time");
        }
    }

    private static UsageException unknownKey(String name, String place) {
        List<String> known =
                Stream.of(ConfigKey.values()).map(ConfigKey::inFile).toList();
        return new UsageException(place + ": there is no key \"" + name + "\""
                + Spelling.nearest(name, known)
                        .map(meant -> "; did you mean " + meant + "?")
                        .orElse(""));
    }

    static String unquoted(String raw) {
        String text = trimmed(raw);
        boolean quoted = text.length() >= 2
                && "\"'“‘".indexOf(text.charAt(0)) >= 0
                && "\"'”’".indexOf(text.charAt(text.length() - 1)) >= 0;
        return quoted ? text.substring(1, text.length() - 1) : text;
    }

    private static String trimmed(String text) {
        return MARGINS.matcher(text).replaceAll("");
    }
}
