package dev.arbitro.core;

import dev.arbitro.core.text.Ids;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What one chat has chosen, from each {@link Setting}'s key to the id of its value. */
public record Settings(Map<String, String> chosen) {

    public static final Settings NONE = new Settings(Map.of());

    public Settings {
        chosen = Map.copyOf(chosen);
    }

    /** The chat's own choice. One that this release does not know counts as none. */
    public <E extends Enum<E>> Optional<E> find(Setting<E> setting) {
        String id = chosen.get(setting.key());
        return id == null ? Optional.empty() : Ids.find(setting.fallback().getDeclaringClass(), id);
    }

    public <E extends Enum<E>> E get(Setting<E> setting) {
        return find(setting).orElse(setting.fallback());
    }

    public Settings with(Settings changes) {
        Map<String, String> merged = new HashMap<>(chosen);
        merged.putAll(changes.chosen);
        return new Settings(merged);
    }
}
