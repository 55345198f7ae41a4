package dev.arbitro.core.parsing;

import dev.arbitro.core.Fix;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Repairs the words that a grammar does not know. */
public final class Typos {
    /** A text with more is not a command with some typos, and each look-up takes time. */
    private static final int MAX_WORDS = 12;

    private Typos() {}

    /** The text with each of the words respelled if it can be and dropped if not; then with all of them dropped. */
    public static List<Fix> repairs(Input input, List<Word> unknown, Function<Word, Optional<String>> respelling) {
        if (unknown.isEmpty() || unknown.size() > MAX_WORDS) {
            return List.of();
        }
        Map<Word, String> respelled = new HashMap<>();
        unknown.forEach(word -> respelled.put(word, respelling.apply(word).orElse(" ")));
        Fix likeliest = Fix.of(input.replacing(respelled));
        return unknown.size() == 1 && !respelled.containsValue(" ")
                ? List.of(likeliest)
                : List.of(likeliest, Fix.of(input.without(unknown)));
    }
}
