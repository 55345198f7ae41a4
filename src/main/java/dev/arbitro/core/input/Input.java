package dev.arbitro.core.input;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A command's text, normalized. Odd spaces, full-width characters, variation selectors, backticks, surrounding quotes,
 * spaces beside a colon, {@code =} for {@code :} and a final stop are gone; commas are not.
 *
 * @param lines the text with its line breaks, which are spaces in {@code text}
 * @param isPrivate whether the word {@code private} was typed; it is not in the text
 * @param isQuestion whether a question mark was typed; a final one is not in the text
 */
public record Input(String text, String lines, boolean isPrivate, boolean isQuestion) {
    private static final Pattern PRIVATE = Pattern.compile("(?i)(?<!\\S)privat[eo](?!\\S)");

    /** For a text that is normalized already. */
    public Input(String text) {
        this(text, text, false, false);
    }

    public static Input of(String typed) {
        return ofNormalized(InputNormalizer.tidy(typed));
    }

    static Input ofNormalized(String tidy) {
        String lines = InputNormalizer.unwrap(tidy);
        boolean isQuestion = tidy.indexOf('?') >= 0;
        // Few texts have a v, and the pattern would cost batch a tenth of its speed.
        if ((lines.indexOf('v') >= 0 || lines.indexOf('V') >= 0)
                && PRIVATE.matcher(lines).find()) {
            Input rest = of(PRIVATE.matcher(lines).replaceAll(""));
            return new Input(rest.text, rest.lines, true, isQuestion);
        }
        return new Input(lines.replace('\n', ' '), lines, false, isQuestion);
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    /** The position of a fault that shows only once everything has been read, such as a wrong count. */
    public int end() {
        return text.length();
    }

    /** What stands between the spaces. */
    public List<Word> words() {
        List<Word> words = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int space = text.indexOf(' ', start);
            int end = space < 0 ? text.length() : space;
            words.add(new Word(text, start, end));
            start = end + 1;
        }
        return words;
    }

    /** The text with one word replaced. An empty replacement drops it. */
    public String replacing(Word word, String replacement) {
        return replacing(Map.of(word, replacement));
    }

    /** The text with words replaced. Of words that overlap, only the first is. */
    public String replacing(Map<Word, String> replacements) {
        StringBuilder edited = new StringBuilder();
        int copied = 0;
        for (Word word : replacements.keySet().stream()
                .sorted(Comparator.comparingInt(Word::position))
                .toList()) {
            if (word.position() >= copied) {
                edited.append(text, copied, word.position()).append(replacements.get(word));
                copied = word.end();
            }
        }
        return edited.append(text, copied, text.length())
                .toString()
                .replaceAll(" {2,}", " ")
                .strip();
    }

    public String without(Collection<Word> words) {
        return replacing(words.stream().distinct().collect(Collectors.toMap(word -> word, word -> " ")));
    }
}
