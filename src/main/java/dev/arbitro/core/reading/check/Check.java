package dev.arbitro.core.reading.check;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.group.Readings;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Lets a reading through only if it used every term, and its parts make a query. */
public final class Check {
    private static final int MAX_CHOICES = 4;

    private Check() {}

    /** The queries of the likeliest readings that hold. If none holds, it throws the first fault of the likeliest. */
    public static <P, Q> List<Q> queries(Readings<P> readings, Function<P, Q> query, UnusedWords unused) {
        List<Q> queries = new ArrayList<>(1);
        Refusal refusal = null;
        int fewestUnused = Integer.MAX_VALUE;
        int maxCost = Integer.MAX_VALUE;
        while (readings.hasNext(maxCost)) {
            Reading<P> reading = readings.next();
            List<Refusal> faults = new ArrayList<>(reading.faults());
            faults.addAll(unused.faultsOf(reading));
            try {
                Q made = query.apply(reading.parts());
                if (faults.isEmpty()) {
                    maxCost = reading.cost();
                    if (!queries.contains(made)) {
                        queries.add(made);
                    }
                }
            } catch (RefusalException refused) {
                faults.add(refused.refusal());
            }
            // A reading that places more of the words is the likelier.
            if (!faults.isEmpty() && reading.unused().size() < fewestUnused) {
                fewestUnused = reading.unused().size();
                refusal = Collections.min(faults, Comparator.comparingInt(Refusal::position));
            }
        }
        if (queries.isEmpty()) {
            throw requireNonNull(refusal).toException();
        }
        return queries;
    }

    /** Asks which of these texts was meant. Each button shows the words that only its text has. */
    public static Refusal ambiguous(List<String> texts) {
        Set<String> shared = new HashSet<>(wordsOf(texts.get(0)));
        texts.forEach(text -> shared.retainAll(Set.copyOf(wordsOf(text))));
        return Refusal.of(CommonError.AMBIGUOUS, 0, Bundle.CORE.say("refusal.ambiguous"))
                .withRepairs(() -> texts.stream()
                        .limit(MAX_CHOICES)
                        .map(text -> Fix.choice(label(difference(text, shared)), text))
                        .toList());
    }

    /** The notation is English, so the words of it that differ in another language are translated. */
    private static Text label(String words) {
        return Bundle.CORE.wordsInAnyLanguage("notation.translated").contains(words)
                ? Bundle.CORE.say("notation." + words)
                : PlayerText.typed(words);
    }

    private static String difference(String text, Set<String> shared) {
        String own =
                wordsOf(text).stream().filter(word -> !shared.contains(word)).collect(Collectors.joining(" "));
        return own.isEmpty() ? text : own;
    }

    private static List<String> wordsOf(String text) {
        return List.of(text.split(" "));
    }
}
