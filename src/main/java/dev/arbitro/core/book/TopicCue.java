package dev.arbitro.core.book;

import dev.arbitro.core.Topic;
import dev.arbitro.core.reading.scan.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Words that describe a topic together, wherever they stand: "the dealer flipped one of my cards". It is written
 * {@code flip~,expos~+card~}: a plus between its parts, commas between a part's words, and a tilde for any ending.
 */
record TopicCue(Topic topic, List<List<String>> parts) {
    private static final int MAX_STEM_LENGTH = 16;

    static TopicCue of(Topic topic, String written) {
        return new TopicCue(
                topic,
                Stream.of(written.split("\\+"))
                        .map(part -> List.of(part.split(",")))
                        .toList());
    }

    /** Every way in which a cue may write a term, or one of its words. */
    static Set<String> formsOf(Term term) {
        Set<String> forms = new LinkedHashSet<>();
        for (String word : term.word().lower().replace('\'', ' ').split(" ", -1)) {
            forms.add(word);
            for (int end = 1; end <= Math.min(word.length(), MAX_STEM_LENGTH); end++) {
                forms.add(word.substring(0, end) + "~");
            }
        }
        return forms;
    }

    /** Empty unless each part has a word of its own. A term such as "how much" has two. */
    Optional<Mention> in(List<Term> words, Map<String, List<Term>> byForm) {
        List<Term> found = new ArrayList<>();
        for (List<String> part : parts) {
            Optional<Term> word = part.stream()
                    .flatMap(form -> byForm.getOrDefault(form, List.of()).stream())
                    .filter(one -> !found.contains(one) || one.word().text().contains(" "))
                    .min(Comparator.comparingInt(Term::position));
            if (word.isEmpty()) {
                return Optional.empty();
            }
            found.add(word.get());
        }
        return Optional.of(Mention.of(words.stream().filter(found::contains).toList(), List.of(topic), true));
    }
}
