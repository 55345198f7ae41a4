package dev.arbitro.core.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A command's text, tidied and split into words. Odd spaces, full-width characters, variation selectors, backticks,
 * surrounding quotes, spaces beside a colon, {@code =} for {@code :} and a final stop are gone; commas are not.
 *
 * @param isPrivate whether the word {@code private} was typed; it is not among the words
 */
public record Input(String text, List<Word> words, boolean isPrivate) {

    public static Input of(String typed) {
        return split(InputNormalizer.tidy(typed));
    }

    static Input split(String text) {
        String lower = lowerCase(text);
        List<Word> words = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int space = text.indexOf(' ', start);
            int end = space < 0 ? text.length() : space;
            Word word = new Word(text.substring(start, end), lower.substring(start, end), start);
            if (word.lower().equals("private") || word.lower().equals("privato")) {
                Input rest = of(text.substring(0, start) + text.substring(end));
                return new Input(rest.text, rest.words, true);
            }
            words.add(word);
            start = end + 1;
        }
        return new Input(text, Collections.unmodifiableList(words), false);
    }

    public boolean isEmpty() {
        return words.isEmpty();
    }

    /** The position of a fault that shows only once everything has been read, such as a wrong count. */
    public int end() {
        return text.length();
    }

    // String.toLowerCase may change the length.
    private static String lowerCase(String text) {
        char[] chars = text.toCharArray();
        for (int at = 0; at < chars.length; at++) {
            chars[at] = Character.toLowerCase(chars[at]);
        }
        return new String(chars);
    }
}
