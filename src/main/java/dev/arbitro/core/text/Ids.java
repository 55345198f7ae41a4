package dev.arbitro.core.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Enum constants as players and JSON spell them: {@code FULL_HOUSE} is {@code full-house}. */
public final class Ids {

    private record Table(List<String> ids, Map<String, Enum<?>> constants) {}

    private static final ClassValue<Table> TABLES = new ClassValue<>() {
        @Override
        protected Table computeValue(Class<?> type) {
            Map<String, Enum<?>> constants = new LinkedHashMap<>();
            for (Object value : type.getEnumConstants()) {
                Enum<?> constant = (Enum<?>) value;
                constants.put(fromName(constant.name()), constant);
            }
            return new Table(List.copyOf(constants.keySet()), constants);
        }
    };

    private Ids() {}

    public static String of(Enum<?> constant) {
        return all(constant.getDeclaringClass()).get(constant.ordinal());
    }

    public static List<String> all(Class<? extends Enum<?>> type) {
        return TABLES.get(type).ids();
    }

    public static <E extends Enum<E>> Optional<E> find(Class<E> type, String id) {
        return Optional.ofNullable(type.cast(TABLES.get(type).constants().get(id)));
    }

    public static String fromName(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
