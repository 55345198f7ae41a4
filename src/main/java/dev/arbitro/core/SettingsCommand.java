package dev.arbitro.core;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Bundle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** {@code /settings}. It only reads the request: saving a change is left to whoever knows the chat and its admins. */
record SettingsCommand(List<Setting<?>> settings) implements Command {

    private static final Usage USAGE = Usage.of(
            "settings", "changes", Bundle.CORE, List.of("lang:it rules:ema game:italian", ""), Usage.Trait.WORKS_BARE);

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        Settings changes = changesIn(input);
        if (!input.isEmpty() && !request.inChat()) {
            return Refusal.of(CommonError.NOT_ALLOWED, 0, Bundle.CORE.say("settings.no-chat"))
                    .withExample("/settings");
        }
        return new SettingsRuling(settings, request.settings().with(changes), changes, request.language());
    }

    private Settings changesIn(Input input) {
        Map<String, Word> given = new HashMap<>();
        Map<String, String> changes = new HashMap<>();
        for (Word word : withColons(input).words()) {
            Setting<?> setting = settings.stream()
                    .filter(candidate -> candidate.key().equals(word.key()))
                    .findAny()
                    .orElseThrow(() -> Options.unknown(word, keys()).raised());
            if (!setting.values().contains(word.value().lower())) {
                throw Options.notAmong(setting.key(), word.value(), setting.values())
                        .raised();
            }
            Word earlier = given.put(setting.key(), word);
            if (earlier != null && !earlier.lower().equals(word.lower())) {
                throw Options.contradiction(earlier, word).raised();
            }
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
        return Hints.words(Optional.of(Bundle.CORE.say("settings.hint")), words);
    }
}
