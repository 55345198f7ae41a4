package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Readings;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Options;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code lang:it rules:ema}, also without the colons, and a value alone where only one setting takes it. */
final class SettingsReader {
    private static final String GAPS = " ,;";
    private static final int MAX_VALUE_WORDS = 8;
    private static final Pattern FIGURE = Pattern.compile("[\\d.]+");

    /** The "riichi" of "riichi ema" is no wish to hide the other games, nor "server" to show everybody the money. */
    private static final Set<String> NEED_THEIR_KEY = Set.of(ShownGames.KEY, Setting.MONEY.key(), Setting.ZONE.key());

    private final List<Setting<?>> settings;
    private final Tokenizer text;
    private final Map<String, Once<String>> given = new HashMap<>();

    SettingsReader(List<Setting<?>> settings, Input input) {
        this.settings = settings;
        this.text = new Tokenizer(input);
    }

    Settings read() {
        int at = text.skip(0, GAPS);
        while (at < text.length()) {
            at = text.skip(readAt(at), GAPS);
        }
        Map<String, String> changes = new HashMap<>();
        given.forEach((key, id) -> changes.put(key, id.get().orElseThrow()));
        return new Settings(changes);
    }

    /** Returns where the setting's words end. */
    private int readAt(int start) {
        Word key = text.word(start, text.until(start + 1, GAPS + ":"));
        Optional<Setting<?>> named = settings.stream()
                .filter(setting -> setting.names().contains(key.lower()))
                .findAny();
        if (named.isEmpty()) {
            readValueAlone(key);
            return key.end();
        }
        Setting<?> setting = named.get();
        Word value = valueAt(text.skip(key.end(), ": "), setting);
        String id = WORDS.wordsInAnyLanguage("settings.auto").contains(value.lower())
                ? Setting.AUTO
                : setting.idOf(value.lower())
                        .orElseThrow(() -> Options.notAmong(setting.key(), value, setting.choices())
                                .toException());
        set(setting, id, key.through(value));
        return value.end();
    }

    /** A value may be several words, as in {@code short deck} or {@code riichi, poker}. The longest counts. */
    private Word valueAt(int start, Setting<?> setting) {
        Word value = text.word(start, text.until(start, GAPS));
        int end = value.end();
        for (int words = 1; words < MAX_VALUE_WORDS && end < text.length(); words++) {
            end = text.until(text.skip(end, " ,"), GAPS);
            if (setting.idOf(text.word(start, end).lower()).isPresent()) {
                value = text.word(start, end);
            }
        }
        return value;
    }

    private void readValueAlone(Word word) {
        List<Setting<?>> possible = settings.stream()
                .filter(setting -> !NEED_THEIR_KEY.contains(setting.key()))
                .filter(setting -> text.charAt(word.end()) != ':'
                        && setting.idOf(word.lower()).isPresent())
                .toList();
        // A bare figure may be the rest of the value before it, as in "uma:15 5".
        if (FIGURE.matcher(word.text()).matches() && word.length() < text.length()) {
            throw Options.unknown(word).toException();
        }
        // A value that a setting lists is meant for it, and not for one that takes any number.
        List<Setting<?>> listing = possible.stream()
                .filter(setting -> setting.choices().contains(word.lower()))
                .toList();
        List<Setting<?>> takers = listing.isEmpty() ? possible : listing;
        if (takers.isEmpty()) {
            List<String> known = settings.stream()
                    .flatMap(setting -> Stream.concat(setting.names().stream(), setting.choices().stream()))
                    .toList();
            throw Options.unknown(word)
                    .withRepairs(() -> Spelling.nearest(word.lower(), known).stream()
                            .map(meant -> Fix.replacing(word, meant))
                            .toList())
                    .toException();
        }
        if (takers.size() > 1) {
            throw Readings.ambiguous(takers.stream()
                            .map(setting -> Fix.replacing(
                                            word,
                                            setting.key() + ":"
                                                    + setting.idOf(word.lower()).orElseThrow())
                                    .line())
                            .toList())
                    .toException();
        }
        set(takers.get(0), takers.get(0).idOf(word.lower()).orElseThrow(), word);
    }

    private void set(Setting<?> setting, String id, Word word) {
        given.computeIfAbsent(setting.key(), unused -> new Once<>()).set(id, word);
    }
}
