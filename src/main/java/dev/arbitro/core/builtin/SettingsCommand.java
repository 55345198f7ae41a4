package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Once;
import dev.arbitro.core.parsing.Options;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** {@code /settings}. A change is returned as an effect. */
public final class SettingsCommand implements Command {

    private static final Usage USAGE = Usage.of(
            "settings", "changes", WORDS, List.of("lang:it rules:ema game:italian", ""), Usage.Trait.WORKS_BARE);

    private final List<Setting<?>> settings;

    SettingsCommand(List<Setting<?>> settings) {
        this.settings = settings;
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        Settings changes = changesIn(input);

        return new SettingsRuling(settings, request.settings().with(changes), changes, request.language());
    }

    private Settings changesIn(Input input) {
        Map<Setting<?>, Once<String>> given = new HashMap<>();
        Map<String, String> changes = new HashMap<>();
        for (Word word : withColons(input).words()) {
            Setting<?> setting = settings.stream()
                    .filter(candidate -> candidate.key().equals(word.key()))
                    .findAny()
                    .orElseThrow(() -> Options.unknown(word, keys()).toException());
            if (!setting.values().contains(word.value().lower())) {
                throw Options.notAmong(setting.key(), word.value(), setting.values())
                        .toException();
            }
            given.computeIfAbsent(setting, unused -> new Once<>())
                    .set(word.value().lower(), word);
            changes.put(setting.key(), word.value().lower());
        }
        return new Settings(changes);
    }

    /** Reads {@code lang it, rules ema} as {@code lang:it rules:ema}. */
    private Input withColons(Input input) {
        return Input.of(Input.of(input.text().replace(',', ' ')).words().stream()
                .map(word -> keys().contains(word.lower() + ":") ? word.text() + ":" : word.text())
                .collect(Collectors.joining(" ")));
    }

    private List<String> keys() {
        return settings.stream().map(setting -> setting.key() + ":").toList();
    }

    @Override
    public Hints hints(Input input, Request request) {
        List<String> words = new ArrayList<>();
        for (Setting<?> setting : settings) {
            List<String> own = setting.values().stream()
                    .map(value -> setting.key() + ":" + value)
                    .toList();
            if (input.words().stream().noneMatch(word -> own.contains(word.lower()))) {
                words.addAll(own);
            }
        }
        return Hints.words(Optional.of(WORDS.say("settings.hint")), words);
    }
}
