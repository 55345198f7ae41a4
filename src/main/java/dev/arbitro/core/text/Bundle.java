package dev.arbitro.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The wording of one package: {@code NAME_en.properties} and {@code NAME_it.properties} beside its classes, each read
 * when first needed. {@link Template} describes the entries.
 */
public final class Bundle {

    /** The words that no game owns. */
    public static final Bundle CORE = new Bundle("/dev/arbitro/core/messages", null);

    private final String path;
    private final String prefix;
    private final @Nullable Bundle parent;
    private final Map<Language, ResourceBundle> loaded;
    private final Map<String, List<String>> wordLists = new ConcurrentHashMap<>();

    private Bundle(String path, @Nullable Bundle parent) {
        this(path, "", parent, new ConcurrentHashMap<>());
    }

    private Bundle(String path, String prefix, @Nullable Bundle parent, Map<Language, ResourceBundle> loaded) {
        this.path = path;
        this.prefix = prefix;
        this.loaded = loaded;
        this.parent = parent;
    }

    /** The bundle of this name in the package of {@code owner}. */
    public static Bundle of(Class<?> owner, String name) {
        return new Bundle(pathOf(owner, name), null);
    }

    /** The {@code messages} in the package of {@code owner}. A key that they lack is looked up in this bundle. */
    public Bundle extendedBy(Class<?> owner) {
        return new Bundle(pathOf(owner, "messages"), this);
    }

    /** Another bundle, with each entry replaced that this one has under the same key after a prefix. */
    public Bundle over(Bundle other, String keyPrefix) {
        return new Bundle(path, keyPrefix, other, loaded);
    }

    private static String pathOf(Class<?> owner, String name) {
        return "/" + owner.getPackageName().replace('.', '/') + "/" + name;
    }

    /** The entry filled in. An argument is a {@link Text}, a whole number, or a string of Arbitro's own. */
    public Text say(String key, Object... arguments) {
        return language -> Template.fill(entry(key, language), List.of(arguments), language);
    }

    /** An entry of several lines, a text for each. Every language gives it as many lines as English does. */
    public List<Text> lines(String key, Object... arguments) {
        return IntStream.range(0, linesOf(key, Language.EN).size())
                .<Text>mapToObj(line ->
                        language -> Template.fill(linesOf(key, language).get(line), List.of(arguments), language))
                .toList();
    }

    /** An entry that is a list of words with spaces between them. It is empty if there is no such entry. */
    public List<String> words(String key, Language language) {
        ResourceBundle entries = loaded.computeIfAbsent(language, this::load);
        if (entries.containsKey(prefix + key)) {
            return List.of(entries.getString(prefix + key).split(" "));
        }
        return parent == null ? List.of() : parent.words(key, language);
    }

    public List<String> wordsInAnyLanguage(String key) {
        return wordLists.computeIfAbsent(
                key,
                unused -> Stream.of(Language.values())
                        .flatMap(language -> words(key, language).stream())
                        .toList());
    }

    private List<String> linesOf(String key, Language language) {
        return entry(key, language).lines().toList();
    }

    private String entry(String key, Language language) {
        ResourceBundle entries = loaded.computeIfAbsent(language, this::load);
        return parent == null || entries.containsKey(prefix + key)
                ? entries.getString(prefix + key)
                : parent.entry(key, language);
    }

    // ResourceBundle.getBundle would fall back on the machine's locale, which must not affect a chat.
    private ResourceBundle load(Language language) {
        String file = path + "_" + language.code() + ".properties";
        try (InputStream in = requireNonNull(Bundle.class.getResourceAsStream(file), file)) {
            return new PropertyResourceBundle(new InputStreamReader(in, UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
