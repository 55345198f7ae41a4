package dev.arbitro.game.shout.rules;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Judges lower-case letters: as typed if they split into exact words, and otherwise as they may have been shouted. */
public enum ShoutMatcher {
    EXACT {
        @Override
        Pattern pattern(String spelling) {
            return Pattern.compile(spelling);
        }
    },
    /** Any letter may be drawn out, and an h may slip in: {@code fuuus roh dah}. */
    FORGIVING {
        @Override
        Pattern pattern(String spelling) {
            return Pattern.compile("h*" + spelling.replaceAll("[a-z]", "$0+h*"));
        }
    };

    /** No two words make a longer run of one letter, and cutting runs to it keeps the patterns quick. */
    private static final Pattern LONG_RUN = Pattern.compile("((.)\\2{4})\\2++");

    private static final Map<ShoutMatcher, Map<WordOfPower, Pattern>> PATTERNS = new ConcurrentHashMap<>();

    abstract Pattern pattern(String spelling);

    public static Verdict judge(String letters) {
        return EXACT.match(letters)
                .or(() -> FORGIVING.match(LONG_RUN.matcher(letters).replaceAll("$1")))
                .orElseGet(Verdict.Unknown::new);
    }

    /** Letters may split in several ways, and a split within one shout comes before a mixed one. */
    private Optional<Verdict> match(String letters) {
        for (Shout shout : Shout.values()) {
            Optional<List<WordOfPower>> words = split(letters, shout.words());
            if (words.isPresent()) {
                return Optional.of(within(shout, words.get()));
            }
        }
        return split(letters, patterns().keySet()).map(ShoutMatcher::mixed);
    }

    private Verdict within(Shout shout, List<WordOfPower> words) {
        return Collections.indexOfSubList(shout.words(), words) == 0
                ? new Verdict.Shouted(shout, words.size(), this == FORGIVING)
                : new Verdict.OutOfOrder(shout, words);
    }

    private static Verdict mixed(List<WordOfPower> words) {
        List<WordOfPower> opening = words.stream()
                .takeWhile(Shout.of(words.get(0)).words()::contains)
                .toList();
        return new Verdict.Mixed(opening, words.get(opening.size()));
    }

    private Optional<List<WordOfPower>> split(String letters, Collection<WordOfPower> vocabulary) {
        NavigableMap<Integer, List<WordOfPower>> splitsByEnd = new TreeMap<>(Map.of(0, List.of()));
        for (Integer start = 0; start != null && start < letters.length(); start = splitsByEnd.higherKey(start)) {
            List<WordOfPower> before = requireNonNull(splitsByEnd.get(start));
            for (WordOfPower word : vocabulary) {
                // Only an h may come before a word's first letter, and most words need no matcher to rule out.
                if (letters.charAt(start) != 'h'
                        && letters.charAt(start) != word.spelling().charAt(0)) {
                    continue;
                }
                Matcher matcher = requireNonNull(patterns().get(word)).matcher(letters);
                int end = matcher.region(start, letters.length()).lookingAt() ? matcher.end() : start;
                // The end of a drawn-out word may be the start of the next.
                for (; end > start && matcher.region(start, end).matches(); end--) {
                    splitsByEnd.computeIfAbsent(
                            end,
                            unused -> Stream.concat(before.stream(), Stream.of(word))
                                    .toList());
                }
            }
        }
        return Optional.ofNullable(splitsByEnd.get(letters.length())).filter(words -> !words.isEmpty());
    }

    private Map<WordOfPower, Pattern> patterns() {
        return PATTERNS.computeIfAbsent(this, matcher -> {
            Map<WordOfPower, Pattern> patterns = new LinkedHashMap<>();
            for (Shout shout : Shout.values()) {
                shout.words().forEach(word -> patterns.put(word, pattern(word.spelling())));
            }
            return patterns;
        });
    }
}
