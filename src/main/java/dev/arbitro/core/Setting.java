package dev.arbitro.core;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import java.util.List;

/**
 * A default that a chat can change with {@code /settings}. Its key and its values' {@link Ids} are stored, so they are
 * never renamed.
 */
public record Setting<E extends Enum<E>>(String key, Text label, E fallback) {

    public static final Setting<Language> LANGUAGE =
            new Setting<>("lang", Bundle.CORE.say("setting.lang"), Language.EN);

    public List<String> values() {
        return Ids.all(fallback.getDeclaringClass());
    }
}
