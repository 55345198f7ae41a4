package dev.arbitro.core.reading.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.text.Ids;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Words and their meanings, from {@code words_en.txt}, {@code words_it.txt} and {@code words_ja.txt} beside a class.
 * A line is {@code meaning = word, another word}, and a word may have several meanings. All the languages work in any
 * chat. Letter case and accents do not matter, nor whether a phrase's words are joined by a space, a hyphen or nothing.
 */
public final class Vocabulary implements Lexer {
    private static final List<String> LANGUAGES = List.of("en", "it", "ja");
    private static final int ROOTS = 128;
    private static final String JOINERS = " -_'";

    /** Every command's scanner has these. */
    public static final Vocabulary COMMON = load(Vocabulary.class, Vocabulary::numberOrUnit);

    private record Entry(String word, Meaning meaning) {}

    /** The words that begin with the same characters. A space among these stands for any run of joiners. */
    private static final class Prefix {
        final char last;
        /** The prefixes that are one longer form a chain, since a map for each would take five times the memory. */
        final @Nullable Prefix sibling;

        @Nullable
        Prefix firstLonger;

        List<Meaning> meanings = List.of();

        Prefix(char last, @Nullable Prefix sibling) {
            this.last = last;
            this.sibling = sibling;
        }

        static @Nullable Prefix find(@Nullable Prefix chain, char last) {
            Prefix found = chain;
            while (found != null && found.last != last) {
                found = found.sibling;
            }
            return found;
        }

        Prefix extend(char next) {
            Prefix longer = find(firstLonger, next);
            if (longer == null) {
                longer = new Prefix(next, firstLonger);
                firstLonger = longer;
            }
            return longer;
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    /** One for each ASCII character, so that the first chains are short. */
    private final Prefix[] roots =
            Stream.generate(() -> new Prefix(' ', null)).limit(ROOTS).toArray(Prefix[]::new);

    private Vocabulary() {}

    /** The parser turns the name before each {@code =} into its meaning, unless that is one of the {@link Common}. */
    public static Vocabulary load(Class<?> owner, Function<String, Meaning> parser) {
        Vocabulary vocabulary = new Vocabulary();
        for (String language : LANGUAGES) {
            for (String line : linesOf(owner, "words_" + language + ".txt")) {
                int equals = line.indexOf('=');
                if (equals > 0 && !line.startsWith("#")) {
                    String name = line.substring(0, equals).strip();
                    Optional<Common> common = Ids.find(Common.class, name);
                    Meaning meaning = common.isPresent() ? common.get() : parser.apply(name);
                    for (String word : line.substring(equals + 1).split(",", -1)) {
                        vocabulary.add(word.strip(), meaning);
                    }
                }
            }
        }
        return vocabulary;
    }

    /** For a file whose meanings are the constants of one enum. */
    public static <E extends Enum<E> & Meaning> Vocabulary load(Class<E> keywords) {
        return load(keywords, name -> Ids.find(keywords, name).orElseThrow());
    }

    @Override
    public Optional<Term> at(Characters text, int start) {
        Term longest = null;
        Prefix prefix = Prefix.find(roots[text.charAt(start) % ROOTS].firstLonger, text.charAt(start));
        for (int at = start + 1; prefix != null; ) {
            if (!prefix.meanings.isEmpty() && endsWord(text, start, at)) {
                longest = new Term(text.word(start, at), prefix.meanings);
            }
            boolean joins = !text.isLetterOrDigit(at)
                    && text.isOneOf(at, JOINERS)
                    && !text.isLineBreak(at)
                    && !isElidedD(text, at);
            prefix = Prefix.find(prefix.firstLonger, joins ? ' ' : text.charAt(at));
            at = joins ? text.skip(at, JOINERS) : at + 1;
        }
        return Optional.ofNullable(longest);
    }

    /** The meanings of exactly this text. */
    public List<Meaning> meaningsOf(String typed) {
        Characters text = new Characters(Input.of(typed));
        return at(text, 0)
                .filter(term -> term.end() == text.length())
                .map(Term::meanings)
                .orElse(List.of());
    }

    /** Every word that has this meaning. */
    public List<String> wordsFor(Meaning meaning) {
        return entries.stream()
                .filter(entry -> entry.meaning().equals(meaning))
                .map(Entry::word)
                .toList();
    }

    /** The words that this may be a slip for. A slip never makes a number, or a word that says nothing. */
    Stream<String> nearTo(String typed) {
        return entries.stream()
                .filter(entry -> !entry.meaning().isIdle() && !(entry.meaning() instanceof Amount))
                .map(Entry::word)
                .filter(word -> Spelling.isSlipFor(typed, word));
    }

    private void add(String word, Meaning meaning) {
        entries.add(new Entry(word, meaning));
        Characters text = new Characters(new Input(word));
        Prefix spaced = roots[text.charAt(0) % ROOTS].extend(text.charAt(0));
        Prefix joined = spaced;
        for (int at = 1; at < text.length(); at++) {
            boolean joins = text.isOneOf(at, JOINERS) && !isElidedD(text, at);
            char next = joins ? ' ' : text.charAt(at);
            spaced = spaced.extend(next);
            joined = joins && text.isLetter(at - 1) && text.isLetter(at + 1) ? joined : joined.extend(next);
        }
        for (Prefix whole : spaced == joined ? List.of(spaced) : List.of(spaced, joined)) {
            List<Meaning> known = new ArrayList<>(whole.meanings);
            known.add(meaning);
            whole.meanings = List.copyOf(known);
        }
    }

    /** The 8 of "omaha 8h" belongs to a card. */
    private static boolean endsWord(Characters text, int start, int end) {
        int digits = text.isDigit(end - 1) ? text.skipBack(end, "0123456789") : end;
        boolean runsOn = digits < end
                && digits > start
                && text.charAt(digits - 1) == ' '
                && (text.isLetter(end) || text.isOneOf(end, "♠♡♢♣♤♥♦♧"));
        return !text.isInsideWord(end) && !isElidedD(text, end) && !runsOn;
    }

    /** "Tsumo'd" is one word, so that "tsumo D" is not it. */
    private static boolean isElidedD(Characters text, int at) {
        return text.charAt(at) == '\'' && text.charAt(at + 1) == 'd' && !text.isLetter(at + 2);
    }

    private static Meaning numberOrUnit(String name) {
        String value = name.substring(name.indexOf(':') + 1);
        return switch (name.substring(0, name.indexOf(':'))) {
            case "currency" -> new Unit(value, 1);
            case "times" -> new Unit("", Integer.parseInt(value));
            default -> new Amount(100 * Long.parseLong(value), "");
        };
    }

    private static List<String> linesOf(Class<?> owner, String file) {
        try (InputStream in = owner.getResourceAsStream(file)) {
            return in == null ? List.of() : List.of(new String(in.readAllBytes(), UTF_8).split("\n", -1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
