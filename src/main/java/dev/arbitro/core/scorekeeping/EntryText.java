package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.reading.group.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The text of a command that keeps score, as words, from which each reader takes those that it knows. */
public final class EntryText {
    /** Spaces, colons, semicolons and commas part words, except for the comma of {@code 42,300}. */
    private static final Pattern WORD = Pattern.compile("(?:[^ :;,]|(?<=\\d),(?=\\d{3}(?!\\d)))+");

    private final Input input;
    private final List<Word> words = new ArrayList<>();

    public EntryText(Input input) {
        this.input = input;
        WORD.matcher(input.text())
                .results()
                .forEach(word -> words.add(new Word(input.text(), word.start(), word.end())));
    }

    public Input input() {
        return input;
    }

    /** The words that nobody has taken. */
    public List<Word> rest() {
        return List.copyOf(words);
    }

    /** The number after {@code game:}. */
    public Optional<Integer> takeGame() {
        return takeNumber("game", Integer.MAX_VALUE);
    }

    /** The number after {@code page:}, or 1. */
    public int takePage() {
        return takeNumber("page", GameLog.MAX_ENTRIES).orElse(1);
    }

    /** The number after {@code key:}, where the bundle has the key's words under {@code word.KEY}. */
    private Optional<Integer> takeNumber(String key, int max) {
        for (int index = 0; index < words.size(); index++) {
            Word word = words.get(index);
            if (isKey(word) && WORDS.wordsInAnyLanguage("word." + key).contains(word.lower())) {
                Word value = valueAfter(index);
                take(word.through(value));
                return Optional.of(Options.number(key, value, 1, max));
            }
        }
        return Optional.empty();
    }

    /** The next word, or an empty one at the end. */
    public Word valueAfter(int index) {
        return index + 1 < words.size() ? words.get(index + 1) : end();
    }

    public Word end() {
        return new Word(input.text(), input.end(), input.end());
    }

    /** Takes all the words in this stretch. */
    public void take(Word stretch) {
        words.removeIf(word -> word.position() >= stretch.position() && word.end() <= stretch.end());
    }

    public static boolean isKey(Word word) {
        return word.source().startsWith(":", word.end());
    }

    public static boolean endsInComma(Word word) {
        return word.source().startsWith(",", word.end()) || word.source().startsWith(";", word.end());
    }

    /** The stretches of the text that these words make up, with their punctuation. */
    public static List<Word> stretches(List<Word> words) {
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
