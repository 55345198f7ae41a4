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

    private record Entry<M>(String word, M meaning) {}

    /** The words of one text, each looked up once. */
    public static final class Lookup<M> {
        private final PositionCache<List<Match<M>>> matches;

        private Lookup(Node<M> root, Tokenizer text) {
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

    private final Node<M> root = new Node<>(Tokenizer.END);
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

        private final char key;

        /** A hash table that is kept large enough to have no collisions. */
        private @Nullable Node<M>[] children = table(1);

        Node(char key) {
            this.key = key;
        }

        @Nullable
        Node<M> find(char wanted) {
            Node<M> child = children[slotOf(wanted)];
            return child != null && child.key == wanted ? child : null;
        }

        Node<M> findOrAdd(char wanted) {
            Node<M> child = find(wanted);
            if (child == null) {
                while (children[slotOf(wanted)] != null) {
                    grow();
                }
                child = new Node<>(wanted);
                children[slotOf(wanted)] = child;
            }
            return child;
        }

        List<Match<M>> matchesAt(Tokenizer text, int start) {
            List<Match<M>> matches = List.of();
            int at = start + 1;
            for (Node<M> node = find(text.charAt(start)); node != null; ) {
                if (!node.meanings.isEmpty() && !text.isInsideWord(at)) {
                    matches = node.matchesBefore(matches, at);
                }
                boolean joins = !text.isLetter(at) && text.isOneOf(at, JOINERS);
                node = node.find(joins ? ' ' : text.charAt(at));
                at = joins ? text.skip(at, JOINERS) : at + 1;
            }
            return matches;
        }

        private int slotOf(char wanted) {
            return wanted & (children.length - 1);
        }

        private void grow() {
            @Nullable Node<M>[] old = children;
            children = table(2 * old.length);
            for (Node<M> child : old) {
                if (child != null) {
                    children[slotOf(child.key)] = child;
                }
            }
        }

        @SuppressWarnings("unchecked") // Java cannot make an array of a generic type.
        private static <M> @Nullable Node<M>[] table(int size) {
            return (Node<M>[]) new Node<?>[size];
        }

        /** Each meaning is one object. A record's first {@code equals} is slow, and would delay a one-shot command. */
        void addMeaning(M meaning) {
            for (M known : meanings) {
                if (known == meaning) {
                    return;
                }
            }
            meanings.add(meaning);
        }

        private List<Match<M>> matchesBefore(List<Match<M>> shorter, int end) {
            if (shorter.isEmpty() && meanings.size() == 1) {
                return List.of(new Match<>(meanings.get(0), end));
            }
            List<Match<M>> matches = new ArrayList<>();
            for (M meaning : meanings) {
                matches.add(new Match<>(meaning, end));
            }
            matches.addAll(shorter);
            return matches;
        }
    }
}
