package dev.arbitro.core.parsing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Tokenizer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The words of a grammar, from {@code words_en.txt}, {@code words_it.txt} and {@code words_ja.txt} beside its classes.
 * A line is {@code meaning = word, another word}, and a word may have several meanings. All the languages work in any
 * chat. Letter case and accents do not matter, nor whether two words are joined by a space, a hyphen or nothing.
 */
public final class Vocabulary<M> {
    private static final List<String> LANGUAGES = List.of("en", "it", "ja");

    /** A meaning of the text up to {@code end}. */
    public record Match<M>(M meaning, int end) {}

    private record Entry<M>(String word, M meaning) {}

    /** The words of one text, each looked up once. */
    public static final class Lookup<M> {
        private final PositionCache<List<Match<M>>> matches;

        private Lookup(TrieNode<M> root, Tokenizer text) {
            matches = new PositionCache<>(text.length(), start -> root.matchesAt(text, start));
        }

        /** Every meaning of the whole words that begin here, the longest first. */
        public List<Match<M>> at(int start) {
            return matches.at(start);
        }

        /** The end of the longest words here that have this meaning, or {@code start} if none do. */
        public int endOf(M meaning, int start) {
            List<Match<M>> found = at(start);
            for (int index = 0; index < found.size(); index++) {
                if (meaning.equals(found.get(index).meaning())) {
                    return found.get(index).end();
                }
            }
            return start;
        }
    }

    private final TrieNode<M> root = new TrieNode<>(Tokenizer.END);
    private final List<Entry<M>> entries = new ArrayList<>();

    private Vocabulary() {}

    /** The parser turns the name before each {@code =} into its meaning. */
    public static <M> Vocabulary<M> load(Class<?> owner, Function<String, M> parser) {
        Vocabulary<M> vocabulary = new Vocabulary<>();
        Map<String, M> meanings = new HashMap<>();
        for (String language : LANGUAGES) {
            for (String line : linesOf(owner, "words_" + language + ".txt")) {
                int equals = line.indexOf('=');
                if (equals > 0 && !line.startsWith("#")) {
                    M meaning =
                            meanings.computeIfAbsent(line.substring(0, equals).strip(), parser);
                    for (String word : line.substring(equals + 1).split(",", -1)) {
                        vocabulary.add(word.strip(), meaning);
                    }
                }
            }
        }
        return vocabulary;
    }

    public Lookup<M> in(Tokenizer text) {
        return new Lookup<>(root, text);
    }

    /** The meanings of exactly this text. */
    public List<M> meaningsOf(String typed) {
        Tokenizer text = new Tokenizer(Input.of(typed));
        return root.matchesAt(text, 0).stream()
                .filter(match -> match.end() == text.length())
                .map(Match::meaning)
                .toList();
    }

    /** Every word that has this meaning. */
    public List<String> wordsFor(M meaning) {
        return entries.stream()
                .filter(entry -> entry.meaning().equals(meaning))
                .map(Entry::word)
                .toList();
    }

    /** The word that this is a typo of, among those with a meaning that fits. */
    public Optional<String> nearest(String typed, Predicate<M> fits) {
        return Spelling.nearest(
                typed,
                entries.stream()
                        .filter(entry -> Spelling.isTypoOf(typed, entry.word()) && fits.test(entry.meaning()))
                        .map(Entry::word)
                        .filter(word -> !word.equals(typed))
                        .toList());
    }

    private void add(String word, M meaning) {
        entries.add(new Entry<>(word, meaning));
        TrieNode<M> spaced = root;
        TrieNode<M> joined = root;
        for (int at = 0; at < word.length(); at++) {
            char c = word.charAt(at);
            boolean joins = TrieNode.JOINERS.indexOf(c) >= 0;
            spaced = spaced.findOrAdd(joins ? ' ' : Tokenizer.fold(c));
            joined = joins ? joined : joined.findOrAdd(Tokenizer.fold(c));
        }
        spaced.addMeaning(meaning);
        joined.addMeaning(meaning);
    }

    private static List<String> linesOf(Class<?> owner, String file) {
        try (InputStream in = owner.getResourceAsStream(file)) {
            return in == null ? List.of() : List.of(new String(in.readAllBytes(), UTF_8).split("\n", -1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
