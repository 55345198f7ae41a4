package dev.arbitro.core.reading.check;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Refuses the terms that a grammar left, and proposes what to do about them.
 *
 * @param nearTo the words and names that a word may be a slip for
 */
public record UnusedWords(Input input, Function<String, List<String>> nearTo) {
    /** A line with more is not a command with a slip in it, and what is left of it would be a guess. */
    private static final int MAX_REPAIRED = 4;

    private static final int MAX_QUOTED = 5;

    List<Refusal> faultsOf(Reading<?> reading) {
        List<Refusal> faults = new ArrayList<>();
        List<Term> left = new ArrayList<>();
        for (Term term : reading.unused()) {
            term.as(Fault.class).ifPresentOrElse(fault -> faults.add(fault.refusal()), () -> left.add(term));
        }
        List<Word> unknown =
                wordsOf(left.stream().filter(UnusedWords::isUnknown).toList());
        if (!left.isEmpty() && Set.copyOf(reading.doubted()).containsAll(left)) {
            faults.add(askAboutNames(reading.doubted()));
        } else if (!unknown.isEmpty()) {
            faults.add(refusal(CommonError.BAD_OPTION, "word.unknown", unknown)
                    .at(left.get(0).position())
                    .withRepairs(() -> repairs(unknown)));
        } else if (!left.isEmpty()) {
            faults.add(refusal(CommonError.BAD_OPTION, "word.unplaced", wordsOf(left)));
        }
        return faults;
    }

    /** Leaving them out comes first, unless the line has no capitals to go by. */
    private Refusal askAboutNames(List<Term> doubted) {
        List<Word> words = wordsOf(doubted);
        Map<Word, String> quoted = new HashMap<>();
        words.forEach(word -> quoted.put(word, NameFinder.quoted(word.text())));
        Fix add = Fix.choice(say("word.add", words, words.size()), input.replacing(quoted));
        Fix leave = Fix.choice(say("word.leave", stretchesOf(words), words.size()), input.without(words));
        boolean isLikelyName = doubted.get(0).as(Name.class).orElseThrow().fits(Name.Slot.OPENING_LIST);
        return refusal(CommonError.AMBIGUOUS, "word.player", words)
                .withRepairs(() -> respelled(words, false))
                .withRepairs(() -> isLikelyName ? List.of(add, leave) : List.of(leave, add));
    }

    /** Each word respelled if it can be and dropped if not; then all of them dropped. */
    private List<Fix> repairs(List<Word> unknown) {
        List<Fix> repairs = new ArrayList<>();
        if (unknown.size() <= MAX_REPAIRED) {
            repairs.addAll(respelled(unknown, true));
            repairs.add(Fix.of(input.without(unknown)));
        }
        return repairs;
    }

    private List<Fix> respelled(List<Word> words, boolean dropsOthers) {
        Map<Word, String> respelled = new HashMap<>();
        for (Word word : words.subList(0, Math.min(words.size(), MAX_REPAIRED))) {
            nearTo.apply(word.text()).stream()
                    .min((one, other) -> Spelling.distance(word.lower(), one) - Spelling.distance(word.lower(), other))
                    .ifPresent(meant -> respelled.put(word, meant));
        }
        if (respelled.isEmpty()) {
            return List.of();
        }
        if (dropsOthers) {
            words.forEach(word -> respelled.putIfAbsent(word, " "));
        }
        return List.of(Fix.of(input.replacing(respelled)));
    }

    /** A bare word may have been given a name, but nothing shows it to be one. */
    private static boolean isUnknown(Term term) {
        return term.meanings().stream().allMatch(meaning -> meaning instanceof Name name && !name.isKnown());
    }

    private static Refusal refusal(CommonError code, String key, List<Word> words) {
        return Refusal.of(code, words.get(0).position(), say(key, stretchesOf(words), words.size()));
    }

    private static Text say(String key, List<Word> quoted, int count) {
        return Bundle.CORE.say(
                key,
                Text.and(quoted.stream().limit(MAX_QUOTED).map(Word::quoted).toList()),
                count);
    }

    /** Words that stand together are quoted as one. */
    public static List<Word> stretchesOf(List<Word> words) {
        List<Word> stretches = new ArrayList<>();
        for (Word word : words) {
            int last = stretches.size() - 1;
            if (last >= 0 && word.position() <= stretches.get(last).end() + 1) {
                stretches.set(last, stretches.get(last).through(word));
            } else {
                stretches.add(word);
            }
        }
        return stretches;
    }

    private static List<Word> wordsOf(List<Term> terms) {
        return terms.stream().map(Term::word).toList();
    }
}
