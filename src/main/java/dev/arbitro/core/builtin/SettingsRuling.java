package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Effect;
import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * A chat's settings as they stand once {@code changes} are saved. It is shown only after that.
 *
 * @param listed those of the settings that concern the games that the chat is shown
 * @param spoken the language that holds where the chat has chosen none
 */
record SettingsRuling(
        List<Setting<?>> settings, List<Setting<?>> listed, Settings after, Settings changes, Language spoken)
        implements Ruling {

    @Override
    public Optional<Effect> effect() {
        return changesAnything() ? Optional.of(new Effect.SaveSettings(changes)) : Optional.empty();
    }

    @Override
    public Optional<Text> adminsOnly() {
        return effect().map(save -> Bundle.CORE.say("effect.admins"));
    }

    private boolean changesAnything() {
        return !changes.chosen().isEmpty();
    }

    @Override
    public Reply reply() {
        if (changesAnything()) {
            return Reply.titled(WORDS.say("settings.saved"))
                    .paragraph(settings.stream()
                            .filter(setting -> changes.chosen().containsKey(setting.key()))
                            .map(this::describe)
                            .toList())
                    .note(WORDS.say("settings.all"))
                    .build();
        }
        return Reply.titled(WORDS.say("settings.title"))
                .paragraph(listed.stream().map(this::describe).toList())
                .section(
                        WORDS.say("settings.choices"),
                        listed.stream().map(SettingsRuling::choices).toList())
                .build();
    }

    private Text describe(Setting<?> setting) {
        String key = after.find(setting).isPresent()
                ? "settings.chosen"
                : setting.equals(Setting.LANGUAGE) ? "settings.senders" : "settings.default";
        return WORDS.say(key, setting.label(), setting.key() + ":" + valueOf(setting));
    }

    private static Text choices(Setting<?> setting) {
        return Text.concat(Text.code(setting.key() + ":"), Text.of(" " + String.join(", ", setting.choices())));
    }

    private <T> String valueOf(Setting<T> setting) {
        return after.find(setting)
                .or(() -> setting.implied().apply(after))
                .map(setting.writer())
                .orElse(setting.equals(Setting.LANGUAGE) ? spoken.code() : setting.fallback());
    }

    @Override
    public void writeFields(Json json) {
        json.object("settings", () -> settings.forEach(setting -> json.field(setting.key(), valueOf(setting))));
    }
}
