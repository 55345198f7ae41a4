package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.check.Check;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Bundle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads {@code lang:it rules:ema}, also without the colons, and a value alone where only one setting takes it. Each
 * setting knows its own values, so they are tried on the terms as they were typed.
 *
 * @param keyless those that a value alone may be for. The "riichi" of "riichi ema" is no wish to hide the other games,
 *     nor "server" to show everybody the money
 */
record SettingsReader(List<Setting<?>> settings, List<Setting<?>> keyless) {

    private static final int MAX_VALUE_TERMS = 16;
    private static final int MAX_REPEATS = 8;

    private record Key(Setting<?> setting) implements Meaning {}

    Settings read(Input input) {
        Map<String, Key> keys = new HashMap<>();
        settings.forEach(setting -> setting.names().forEach(name -> keys.putIfAbsent(name, new Key(setting))));
        return Reader.of(new Scanner((text, start) -> keyAt(text, start, keys)), this::group)
                .read(input, Settings::new);
    }

    private static Optional<Term> keyAt(Characters text, int start, Map<String, Key> keys) {
        Word word = text.word(start, text.until(start, " ,;:"));
        return Optional.ofNullable(keys.get(word.lower())).map(key -> Term.of(word, key));
    }

    private Map<String, String> group(Terms terms) {
        Map<String, Once<String>> given = new HashMap<>();
        List<Setting<?>> named = new ArrayList<>();
        terms.each(() -> {
            Term first = terms.peek();
            // Values are slow to try, so what is said more than a few times is left, and refused.
            if (named.size() - given.size() < MAX_REPEATS) {
                terms.take(Key.class)
                        .<Setting<?>>map(Key::setting)
                        .or(() -> takerOf(terms))
                        .ifPresent(setting -> {
                            named.add(setting);
                            given.computeIfAbsent(setting.key(), key -> new Once<>())
                                    .set(takeValue(setting, terms), terms.since(first));
                        });
            }
        });
        Map<String, String> changes = new HashMap<>();
        given.forEach((key, id) -> id.get().ifPresent(value -> changes.put(key, value)));
        return changes;
    }

    /** A value may be several words, as in {@code short deck} or {@code riichi, poker}. The longest counts. */
    private static String takeValue(Setting<?> setting, Terms terms) {
        Word value = nextWord(terms);
        for (int ahead = 0; ahead < MAX_VALUE_TERMS; ahead++) {
            Word longer = value.through(terms.peek(ahead).word());
            if (longer.length() > value.length()
                    && endsWord(longer)
                    && setting.idOf(longer.lower()).isPresent()) {
                value = longer;
            }
        }
        Word typed = value;
        while (terms.hasNext() && terms.peek().end() <= typed.end()) {
            terms.take();
        }
        return WORDS.wordsInAnyLanguage("settings.auto").contains(typed.lower())
                ? Setting.AUTO
                : setting.idOf(typed.lower())
                        .orElseThrow(() -> badValue(setting, typed).toException());
    }

    /** The zones are too many to list. */
    private static Refusal badValue(Setting<?> setting, Word value) {
        return setting.equals(Setting.ZONE)
                ? Options.badValue(setting.key(), value, Bundle.CORE.say("setting.zone.expected"))
                : Options.notAmong(setting.key(), value, setting.choices());
    }

    /** The next term, with those that touch it: {@code 15/5}, {@code 6+}. */
    private static Word nextWord(Terms terms) {
        Word word = terms.peek().word();
        for (int ahead = 1; ahead < MAX_VALUE_TERMS && !endsWord(word); ahead++) {
            word = word.through(terms.peek(ahead).word());
        }
        return word;
    }

    private static boolean endsWord(Word word) {
        return word.end() == word.source().length()
                || " ,;:".indexOf(word.source().charAt(word.end())) >= 0;
    }

    private Optional<Setting<?>> takerOf(Terms terms) {
        Term term = terms.peek();
        if (term.isIdle()) {
            return Optional.empty();
        }
        Word word = nextWord(terms);
        List<Setting<?>> possible = keyless.stream()
                .filter(setting -> !term.isKey() && setting.idOf(word.lower()).isPresent())
                .toList();
        // A value that a setting lists is meant for it, and not for one that takes any number.
        List<Setting<?>> listing = possible.stream()
                .filter(setting -> setting.choices().contains(word.lower()))
                .toList();
        List<Setting<?>> takers = listing.isEmpty() ? possible : listing;
        // A bare figure may be the rest of the value before it, as in "uma:15 5".
        if (takers.isEmpty()
                || (word.text().matches("[\\d.]+")
                        && word.length() < terms.input().end())) {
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
            throw Check.ambiguous(takers.stream()
                            .map(setting -> Fix.replacing(
                                            word,
                                            setting.key() + ":"
                                                    + setting.idOf(word.lower()).orElseThrow())
                                    .line())
                            .toList())
                    .toException();
        }
        return Optional.of(takers.get(0));
    }
}
