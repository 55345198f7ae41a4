package dev.arbitro.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.text.Ids;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The stored form of an entry: a verb, and then {@code key=a,b,c} for each list that is not empty. */
public final class Fields {
    private static final String IDS = "ids";
    private static final String NAMES = "names";

    private final Map<String, List<String>> lists = new LinkedHashMap<>();

    public static String verbOf(String text) {
        int space = text.indexOf(' ');
        return space < 0 ? text : text.substring(0, space);
    }

    public static Fields read(String text) {
        Fields fields = new Fields();
        for (String field : text.split(" ", -1)) {
            int equals = field.indexOf('=');
            if (equals > 0) {
                String[] values = field.substring(equals + 1).split(",", -1);
                if (field.indexOf('%') >= 0 || field.indexOf('+') >= 0) {
                    Arrays.setAll(values, index -> URLDecoder.decode(values[index], UTF_8));
                }
                fields.lists.put(field.substring(0, equals), List.of(values));
            }
        }
        return fields;
    }

    public String text(String verb) {
        StringBuilder text = new StringBuilder(verb);
        lists.forEach((key, values) -> {
            text.append(' ').append(key);
            for (int index = 0; index < values.size(); index++) {
                text.append(index == 0 ? '=' : ',').append(encoded(values.get(index)));
            }
        });
        return text.toString();
    }

    /** Most values are numbers, and a mend or an import writes many thousands. */
    private static String encoded(String value) {
        for (int at = 0; at < value.length(); at++) {
            char letter = value.charAt(at);
            if (letter != '-' && (letter < '0' || letter > '9')) {
                return URLEncoder.encode(value, UTF_8);
            }
        }
        return value;
    }

    public Fields put(String key, Stream<?> values) {
        List<String> texts = values.map(
                        value -> value instanceof Enum<?> constant ? Ids.of(constant) : value.toString())
                .toList();
        if (!texts.isEmpty()) {
            lists.put(key, texts);
        }
        return this;
    }

    public Fields putOne(String key, Object value) {
        return put(key, Stream.of(value));
    }

    public List<String> strings(String key) {
        return lists.getOrDefault(key, List.of());
    }

    public List<Integer> numbers(String key) {
        List<String> texts = strings(key);
        Integer[] numbers = new Integer[texts.size()];
        Arrays.setAll(numbers, index -> Integer.valueOf(texts.get(index)));
        return List.of(numbers);
    }

    /** 0 if it is absent. */
    public int number(String key) {
        return strings(key).isEmpty() ? 0 : Integer.parseInt(strings(key).get(0));
    }

    public <E extends Enum<E>> List<E> constants(String key, Class<E> type) {
        return strings(key).stream().map(id -> Ids.find(type, id).orElseThrow()).toList();
    }

    /** The players under {@code ids} and {@code names}, where both keys begin with the prefix. */
    public List<Participant> players(String prefix) {
        List<String> ids = strings(prefix + IDS);
        List<String> names = strings(prefix + NAMES);
        return IntStream.range(0, ids.size())
                .mapToObj(index -> new Participant(ids.get(index), names.get(index)))
                .toList();
    }

    public Fields putPlayers(String prefix, List<Participant> players) {
        return put(prefix + IDS, players.stream().map(Participant::id))
                .put(prefix + NAMES, players.stream().map(Participant::name));
    }

    /** A stored entry with each of its players changed. */
    public static String withPlayers(String text, UnaryOperator<Participant> change) {
        if (!text.contains(IDS + "=")) {
            return text;
        }
        Fields fields = read(text);
        for (String key : List.copyOf(fields.lists.keySet())) {
            if (key.endsWith(IDS)) {
                String prefix = key.substring(0, key.length() - IDS.length());
                fields.putPlayers(
                        prefix, fields.players(prefix).stream().map(change).toList());
            }
        }
        return fields.text(verbOf(text));
    }

    /** A stored entry with other values under one key. */
    public static String with(String text, String key, List<String> values) {
        return read(text).put(key, values.stream()).text(verbOf(text));
    }
}
