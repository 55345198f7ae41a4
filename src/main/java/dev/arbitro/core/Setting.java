package dev.arbitro.core;

import dev.arbitro.core.log.Evenings;
import dev.arbitro.core.log.Reach;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A default that a chat can change with {@code /settings}. Its key and its values' ids are stored, so they are never
 * renamed.
 *
 * @param words has {@code setting.KEY}, its label, and may have {@code setting.KEY.aliases}
 * @param choices the ids that help lists
 * @param fallback the id that holds in a chat that has chosen none: one of the choices, or {@link #AUTO}
 * @param reader the value of an id, or of another word for it
 * @param writer the id of a value
 * @param implied the value that a chat's other settings give it, in place of the fallback
 */
public record Setting<T>(
        String key,
        Bundle words,
        List<String> choices,
        String fallback,
        Function<String, Optional<T>> reader,
        Function<T, String> writer,
        Function<Settings, Optional<T>> implied) {

    /** The id that takes a chat's choice back. No reader knows it. */
    public static final String AUTO = "auto";

    public static final Setting<Language> LANGUAGE =
            new Setting<>("lang", Bundle.CORE, Ids.all(Language.class), AUTO, Language::named, Ids::of);

    /** Where a poker night's money is seen. */
    public static final Setting<Reach> MONEY =
            of("money", Bundle.CORE, Reach.class, Ids.of(Reach.CHANNEL), Setting::reach);

    /** Where a chat's evenings are. Without it, they are where the bot is. */
    public static final Setting<ZoneId> ZONE = new Setting<>(
            "zone",
            Bundle.CORE,
            List.of("Europe/Rome", "Europe/London", "America/New_York"),
            AUTO,
            Setting::zone,
            ZoneId::getId);

    public Setting(
            String key,
            Bundle words,
            List<String> choices,
            String fallback,
            Function<String, Optional<T>> reader,
            Function<T, String> writer) {
        this(key, words, choices, fallback, reader, writer, unused -> Optional.empty());
    }

    public Setting<T> impliedBy(Function<Settings, Optional<T>> others) {
        return new Setting<>(key, words, choices, fallback, reader, writer, others);
    }

    private static Optional<ZoneId> zone(String typed) {
        return Evenings.zoneNamed(
                Bundle.CORE.wordsInAnyLanguage("setting.zone.rome").contains(typed) ? "Europe/Rome" : typed);
    }

    private static Optional<Reach> reach(String typed) {
        return Stream.of(Reach.values())
                .filter(reach -> Bundle.CORE
                        .wordsInAnyLanguage("setting.money." + Ids.of(reach))
                        .contains(typed))
                .findAny();
    }

    /** A setting whose values are an enum's constants. */
    public static <E extends Enum<E>> Setting<E> of(
            String key, Bundle words, Class<E> type, String fallback, Function<String, Optional<E>> reader) {
        return new Setting<>(key, words, Ids.all(type), fallback, reader, Ids::of);
    }

    public Text label() {
        return words.say("setting." + key);
    }

    /** The key, and the other words for it in every language. */
    public List<String> names() {
        return Stream.concat(Stream.of(key), words.wordsInAnyLanguage("setting." + key + ".aliases").stream())
                .toList();
    }

    /** The id to store for a typed value. */
    public Optional<String> idOf(String typed) {
        return reader.apply(typed).map(writer);
    }
}
