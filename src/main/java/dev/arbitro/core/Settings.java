package dev.arbitro.core;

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
    public <T> Optional<T> find(Setting<T> setting) {
        String id = chosen.get(setting.key());
        return id == null ? Optional.empty() : setting.reader().apply(id);
    }

    public Settings with(Settings changes) {
        Map<String, String> merged = new HashMap<>(chosen);
        merged.putAll(changes.chosen);
        return new Settings(merged);
    }
}
