package dev.arbitro.core.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Enum constants as players and JSON spell them: {@code FULL_HOUSE} is {@code full-house}. */
public final class Ids {

    private static final ClassValue<List<String>> IDS = new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> type) {
            List<String> ids = new ArrayList<>();
            for (Object constant : type.getEnumConstants()) {
                ids.add(fromName(((Enum<?>) constant).name()));
            }
            return List.copyOf(ids);
        }
    };

    private Ids() {}

    public static String of(Enum<?> constant) {
        return all(constant.getDeclaringClass()).get(constant.ordinal());
    }

    public static List<String> all(Class<? extends Enum<?>> type) {
        return IDS.get(type);
    }

    public static <E extends Enum<E>> Optional<E> find(Class<E> type, String id) {
        int ordinal = all(type).indexOf(id);
        return ordinal < 0 ? Optional.empty() : Optional.of(type.getEnumConstants()[ordinal]);
    }

    public static String fromName(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
