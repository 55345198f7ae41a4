package dev.arbitro.game.mahjong.table.reading;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Options;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.table.log.Verb;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A {@code /table} text as words, from which each reader takes those that it knows. */
public final class TableText {
    /** Spaces, colons, semicolons and commas part words, except for the comma of {@code 42,300}. */
    private static final Pattern WORD = Pattern.compile("(?:[^ :;,]|(?<=\\d),(?=\\d{3}(?!\\d)))+");

    private static final Map<String, Verb> VERBS = verbsByWord();

    private final Input input;
    private final List<Word> words = new ArrayList<>();

    public TableText(Input input) {
        this.input = input;
        WORD.matcher(input.text())
                .results()
                .forEach(word -> words.add(new Word(input.text(), word.start(), word.end())));
    }

    private static Map<String, Verb> verbsByWord() {
        Map<String, Verb> verbs = new LinkedHashMap<>();
        for (Verb verb : Verb.values()) {
            verbs.put(Ids.of(verb), verb);
            WORDS.wordsInAnyLanguage(Ids.of(verb) + ".aliases").forEach(alias -> verbs.put(alias, verb));
        }
        return verbs;
    }

    public Input input() {
        return input;
    }

    /** The words that nobody has taken. */
    public List<Word> rest() {
        return List.copyOf(words);
    }

    /** The first word, if it is a verb. */
    public Optional<Verb> takeVerb() {
        Optional<Verb> verb = words.stream().findFirst().map(word -> VERBS.get(word.lower()));
        verb.ifPresent(found -> words.remove(0));
        return verb;
    }

    /** For a text that opens with no verb. It may be a typo, stand after a name, or be left out before the players. */
    public Refusal unknownVerb() {
        Word first = words.get(0);
        List<Fix> repairs = new ArrayList<>();
        Spelling.nearest(first.lower(), VERBS.keySet()).ifPresent(verb -> repairs.add(Fix.replacing(first, verb)));
        words.stream()
                .filter(word -> VERBS.containsKey(word.lower()))
                .forEach(verb -> repairs.add(Fix.of(verb.text() + " " + input.without(List.of(verb)))));
        repairs.add(Fix.of("start " + input.text()));
        repairs.add(Fix.of("result " + input.text()));
        Text verbs = Text.or(Ids.all(Verb.class).stream().map(Text::code).toList());
        return ReadingWords.refusal(CommonError.BAD_OPTION, first, "verb.unknown", first.quoted(), verbs)
                .withRepairs(() -> repairs);
    }

    /** The number after {@code key:}, where the bundle has the key's words under {@code word.KEY}. */
    public Optional<Integer> takeNumber(String key, int max) {
        for (int index = 0; index < words.size(); index++) {
            Word word = words.get(index);
            if (isKey(word) && ReadingWords.isOneOf("word." + key, word)) {
                Word value = valueAfter(index);
                take(word.through(value));
                return Optional.of(Options.number(key, value, 1, max));
            }
        }
        return Optional.empty();
    }

    /** The next word, or an empty one at the end. */
    Word valueAfter(int index) {
        return index + 1 < words.size() ? words.get(index + 1) : end();
    }

    Word end() {
        return new Word(input.text(), input.end(), input.end());
    }

    /** Takes all the words in this stretch. */
    void take(Word stretch) {
        words.removeIf(word -> word.position() >= stretch.position() && word.end() <= stretch.end());
    }

    static boolean isKey(Word word) {
        return word.source().startsWith(":", word.end());
    }

    static boolean endsInComma(Word word) {
        return word.source().startsWith(",", word.end()) || word.source().startsWith(";", word.end());
    }

    /** The stretches of the text that these words make up, with their punctuation. */
    static List<Word> stretches(List<Word> words) {
        List<Word> stretches = new ArrayList<>();
        for (Word word : words) {
            int last = stretches.size() - 1;
            if (last >= 0
                    && !WORD.matcher(word.source())
                            .region(stretches.get(last).end(), word.position())
                            .find()) {
                stretches.set(last, stretches.get(last).through(word));
            } else {
                stretches.add(word);
            }
        }
        return stretches;
    }
}
