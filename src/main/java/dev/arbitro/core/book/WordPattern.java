package dev.arbitro.core.book;

import dev.arbitro.core.Topic;
import dev.arbitro.core.input.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Words that describe a topic together, wherever they stand: "the dealer flipped one of my cards". It is written
 * {@code flip~,expos~+card~}: a plus between its parts, commas between a part's words, and a tilde for any ending.
 */
record WordPattern(Topic topic, List<List<String>> parts) {

    static WordPattern of(Topic topic, String written) {
        return new WordPattern(
                topic,
                Stream.of(written.split("\\+"))
                        .map(part -> List.of(part.split(",")))
                        .toList());
    }

    /** Empty unless each part has a word of its own. */
    Optional<Mention> in(List<Word> words) {
        List<Word> found = new ArrayList<>();
        for (List<String> part : parts) {
            Optional<Word> word = words.stream()
                    .filter(one -> fits(part, one) && !found.contains(one))
                    .findFirst();
            if (word.isEmpty()) {
                return Optional.empty();
            }
            found.add(word.get());
        }
        found.sort(Comparator.comparingInt(Word::position));
        return Optional.of(new Mention(found, List.of(topic), true));
    }

    boolean has(Word word) {
        return parts.stream().anyMatch(part -> fits(part, word));
    }

    private static boolean fits(List<String> part, Word word) {
        String typed = word.lower();
        for (String form : part) {
            if (form.endsWith("~") ? typed.regionMatches(0, form, 0, form.length() - 1) : typed.equals(form)) {
                return true;
            }
        }
        return false;
    }
}
