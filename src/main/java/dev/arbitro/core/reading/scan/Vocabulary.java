package dev.arbitro.core.reading.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.text.Ids;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Words and their meanings, from {@code words_en.txt}, {@code words_it.txt} and {@code words_ja.txt} beside a class.
 * A line is {@code meaning = word, another word}, and a word may have several meanings. All the languages work in any
 * chat. Letter case and accents do not matter, nor whether a phrase's words are joined by a space, a hyphen or nothing.
 */
public final class Vocabulary implements Lexer {
    private static final List<String> LANGUAGES = List.of("en", "it", "ja");
    private static final String JOINERS = " -_'";
    private static final Pattern JOINER = Pattern.compile("[ _'-]+");

    /** Every command's scanner has these. */
    public static final Vocabulary COMMON = load(Vocabulary.class, Vocabulary::numberOrUnit);

    private record Entry(String word, Meaning meaning) {}

    private final List<Entry> entries = new ArrayList<>();
    /** Each word that a phrase has before its last is here too, perhaps with no meaning. */
    private final Map<String, List<Meaning>> meanings = new HashMap<>();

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
    public Optional<Term> at(Tokenizer text, int start) {
        Optional<Term> longest = Optional.empty();
        String key = "";
        for (int at = start; at < text.length(); ) {
            int end = endOfToken(text, at);
            key += text.folded(at, end);
            List<Meaning> found = meanings.get(key);
            if (found == null) {
                break;
            }
            // The 8 of "omaha 8h" belongs to a card.
            boolean runsOn = at > start
                    && text.charAt(at - 1) == ' '
                    && text.isDigit(at)
                    && (text.isLetter(end) || text.isOneOf(end, "♠♡♢♣♤♥♦♧"));
            longest = found.isEmpty() || runsOn ? longest : Optional.of(new Term(text.word(start, end), found));
            at = text.isLineBreak(end) ? end : text.skip(end, JOINERS);
            key += at > end ? " " : "";
        }
        return longest;
    }

    /** The meanings of exactly this text. */
    public List<Meaning> meaningsOf(String typed) {
        Tokenizer text = new Tokenizer(Input.of(typed));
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
        Tokenizer text = new Tokenizer(new Input(word));
        String key = "";
        for (int at = 0, end; at < text.length(); at = text.skip(end, JOINERS)) {
            end = endOfToken(text, at);
            key += (text.isOneOf(at - 1, JOINERS) ? " " : "") + text.folded(at, end);
            meanings.putIfAbsent(key, List.of());
        }
        define(key, meaning);
        if (key.indexOf(' ') > 0 && word.chars().noneMatch(Character::isDigit)) {
            define(JOINER.matcher(key).replaceAll(""), meaning);
        }
    }

    private void define(String key, Meaning meaning) {
        List<Meaning> known = new ArrayList<>(meanings.getOrDefault(key, List.of()));
        known.add(meaning);
        meanings.put(key, List.copyOf(known));
    }

    /** A token is a run of letters, a run of digits, or one other character. "Tsumo'd" is one, so that "tsumo D" is not it. */
    private static int endOfToken(Tokenizer text, int start) {
        int end = Math.max(text.endOfLetters(start), text.endOfDigits(start));
        if (text.charAt(end) == '\'' && text.charAt(end + 1) == 'd' && end > start && !text.isLetter(end + 2)) {
            return end + 2;
        }
        return end > start ? end : start + Character.charCount(text.codePointAt(start));
    }

    private static Meaning numberOrUnit(String name) {
        String value = name.substring(name.indexOf(':') + 1);
        return switch (name.substring(0, name.indexOf(':'))) {
            case "currency" -> new Amounts.Unit(value, 1);
            case "times" -> new Amounts.Unit("", Integer.parseInt(value));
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
