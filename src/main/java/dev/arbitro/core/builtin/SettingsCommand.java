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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code /settings}. A change is returned as an effect. */
public final class SettingsCommand implements Command {

    private static final Usage USAGE = Usage.of(
            "settings", "changes", WORDS, List.of("lang:it rules:ema game:italian", ""), Usage.Trait.WORKS_BARE);

    private final List<Setting<?>> settings;
    private final SettingsReader reader;
    private final ShownGames games;

    SettingsCommand(List<Setting<?>> settings, List<Setting<?>> keyless, ShownGames games) {
        this.games = games;
        this.reader = new SettingsReader(settings, keyless);
        this.settings = settings;
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        Settings changes = reader.read(input);

        return new SettingsRuling(
                settings, listed(request), request.settings().with(changes), changes, request.language());
    }

    @Override
    public Hints hints(Input input, Request request) {
        List<String> words = new ArrayList<>();
        for (Setting<?> setting : listed(request)) {
            List<String> own = setting.choices().stream()
                    .map(value -> setting.key() + ":" + value)
                    .toList();
            if (input.words().stream().noneMatch(word -> own.contains(word.lower()))) {
                words.addAll(own);
            }
        }
        return Hints.words(Optional.of(WORDS.say("settings.hint")), words);
    }

    private List<Setting<?>> listed(Request request) {
        return settings.stream()
                .filter(setting -> games.lists(setting, request.settings()))
                .toList();
    }
}
