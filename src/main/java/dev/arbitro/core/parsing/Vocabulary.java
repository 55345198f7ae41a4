package dev.arbitro.core.parsing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Tokenizer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The words of a grammar, from {@code words_en.txt}, {@code words_it.txt} and {@code words_ja.txt} beside its classes.
 * A line is {@code meaning = word, another word}, and a word may have several meanings. All the languages work in any
 * chat. Letter case and accents do not matter, nor whether two words are joined by a space, a hyphen or nothing.
 */
public final class Vocabulary<M> {
    private static final List<String> LANGUAGES = List.of("en", "it", "ja");
    private static final String JOINERS = " -_'.";

    /** A meaning of the text up to {@code end}. */
    public record Match<M>(M meaning, int end) {}

    /** The words of one text, each looked up once. */
    public static final class Lookup<M> {
        private final PositionCache<List<Match<M>>> matches;

        private Lookup(Vocabulary<M> vocabulary, Tokenizer text) {
            matches = new PositionCache<>(text.length(), start -> vocabulary.at(text, start));
        }

        /** Every meaning of the whole words that begin here, the longest first. */
        public List<Match<M>> at(int start) {
            return matches.at(start);
        }

        /** The end of the longest words here that have this meaning, or {@code start} if none do. */
        public int endOf(M meaning, int start) {
            return Vocabulary.endOf(meaning, at(start), start);
        }
    }

    private final Node<M> root = new Node<>();
    private final List<String> spellings = new ArrayList<>();

    private Vocabulary() {}

    /** The parser turns the name before each {@code =} into its meaning. */
    public static <M> Vocabulary<M> load(Class<?> owner, Function<String, M> parser) {
        Vocabulary<M> vocabulary = new Vocabulary<>();
        for (String language : LANGUAGES) {
            for (String line : linesOf(owner, "words_" + language + ".txt")) {
                int equals = line.indexOf('=');
                if (equals > 0 && !line.startsWith("#")) {
                    M meaning = parser.apply(line.substring(0, equals).strip());
                    for (String word : line.substring(equals + 1).split(",", -1)) {
                        vocabulary.add(word.strip(), meaning);
                    }
                }
            }
        }
        return vocabulary;
    }

    /** Every meaning of the whole words that begin here, the longest first. */
    public List<Match<M>> at(Tokenizer text, int start) {
        List<Match<M>> matches = List.of();
        Node<M> node = root;
        int at = start;
        while (node != null && at < text.length()) {
            boolean joins = node != root && !text.isLetter(at) && text.isOneOf(at, JOINERS);
            node = node.find(joins ? ' ' : text.charAt(at));
            at = joins ? text.skip(at, JOINERS) : at + 1;
            if (node != null && !node.meanings.isEmpty() && endsWord(text, at)) {
                matches = node.matchesBefore(matches, at);
            }
        }
        return matches;
    }

    /** The end of the longest words here that have this meaning, or {@code start} if none do. */
    public int endOf(M meaning, Tokenizer text, int start) {
        return endOf(meaning, at(text, start), start);
    }

    private static <M> int endOf(M meaning, List<Match<M>> matches, int start) {
        for (int index = 0; index < matches.size(); index++) {
            if (meaning.equals(matches.get(index).meaning())) {
                return matches.get(index).end();
            }
        }
        return start;
    }

    public Lookup<M> in(Tokenizer text) {
        return new Lookup<>(this, text);
    }

    /** The meanings of exactly this text. */
    public List<M> meaningsOf(String typed) {
        Tokenizer text = new Tokenizer(Input.of(typed));
        return at(text, 0).stream()
                .filter(match -> match.end() == text.length())
                .map(Match::meaning)
                .toList();
    }

    /** Every word that has this meaning. */
    public List<String> wordsFor(M meaning) {
        return spellings.stream()
                .filter(word -> meaningsOf(word).contains(meaning))
                .toList();
    }

    /** The word that this is a typo of, among those with a meaning that fits. */
    public Optional<String> nearest(String typed, Predicate<M> fits) {
        return Spelling.nearest(
                typed,
                spellings.stream()
                        .filter(word -> !word.equals(typed) && Spelling.isTypoOf(typed, word))
                        .filter(word -> meaningsOf(word).stream().anyMatch(fits))
                        .toList());
    }

    private static boolean endsWord(Tokenizer text, int at) {
        return !(text.isLetter(at - 1) && text.isLetter(at)) && !(text.isDigit(at - 1) && text.isDigit(at));
    }

    private void add(String word, M meaning) {
        spellings.add(word);
        Node<M> spaced = root;
        Node<M> joined = root;
        for (int at = 0; at < word.length(); at++) {
            char c = word.charAt(at);
            boolean joins = JOINERS.indexOf(c) >= 0;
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

    /** A node of a trie. */
    private static final class Node<M> {
        private final List<M> meanings = new ArrayList<>(0);

        /** The character that leads to each child. */
        private char[] keys = {};

        @SuppressWarnings("unchecked") // Java cannot make an array of a generic type.
        private Node<M>[] children = (Node<M>[]) new Node<?>[0];

        @Nullable
        Node<M> find(char key) {
            for (int index = 0; index < keys.length; index++) {
                if (keys[index] == key) {
                    return children[index];
                }
            }
            return null;
        }

        Node<M> findOrAdd(char key) {
            Node<M> child = find(key);
            if (child == null) {
                child = new Node<>();
                int index = keys.length;
                keys = Arrays.copyOf(keys, index + 1);
                children = Arrays.copyOf(children, index + 1);
                keys[index] = key;
                children[index] = child;
            }
            return child;
        }

        void addMeaning(M meaning) {
            if (!meanings.contains(meaning)) {
                meanings.add(meaning);
            }
        }

        List<Match<M>> matchesBefore(List<Match<M>> shorter, int end) {
            if (shorter.isEmpty() && meanings.size() == 1) {
                return List.of(new Match<>(meanings.get(0), end));
            }
            List<Match<M>> matches = new ArrayList<>();
            meanings.forEach(meaning -> matches.add(new Match<>(meaning, end)));
            matches.addAll(shorter);
            return matches;
        }
    }
}
