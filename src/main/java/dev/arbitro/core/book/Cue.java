package dev.arbitro.core.book;

import dev.arbitro.core.Topic;
import dev.arbitro.core.reading.scan.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Words that describe a topic together, wherever they stand: "the dealer flipped one of my cards". It is written
 * {@code flip~,expos~+card~}: a plus between its parts, commas between a part's words, and a tilde for any ending.
 */
record Cue(Topic topic, List<List<String>> parts) {
    static Cue of(Topic topic, String written) {
        return new Cue(topic, Stream.of(written.split("\\+")).map(Cue::forms).toList());
    }

    /** Each between spaces, as far as it must match. */
    private static List<String> forms(String part) {
        return Stream.of(part.split(","))
                .map(form -> (" " + form + " ").replace("~ ", ""))
                .toList();
    }

    /** Empty unless each part has a word of its own. A term such as "how much" has two. */
    Optional<Mention> in(List<Term> words) {
        List<Term> found = new ArrayList<>();
        for (List<String> part : parts) {
            Optional<Term> word = words.stream()
                    .filter(one -> fits(part, one)
                            && (!found.contains(one) || one.word().text().contains(" ")))
                    .findFirst();
            if (word.isEmpty()) {
                return Optional.empty();
            }
            found.add(word.get());
        }
        return Optional.of(new Mention(words.stream().filter(found::contains).toList(), List.of(topic), true));
    }

    boolean has(Term word) {
        return parts.stream().anyMatch(part -> fits(part, word));
    }

    private static boolean fits(List<String> part, Term word) {
        String typed = " " + word.word().lower().replace('\'', ' ') + " ";
        return part.stream().anyMatch(typed::contains);
    }
}
