package dev.arbitro.core.parsing;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps the cheapest legal readings of a text. One is ruled on, several are asked about, and none is a refusal. */
public final class Readings<R> {
    private static final int MAX_CHOICES = 4;

    private final List<R> cheapest = new ArrayList<>(1);
    private int lowestCost = Integer.MAX_VALUE;
    private @Nullable Refusal firstRefusal;

    /** Tries a reading, which refuses if it is not legal. Those tried first count as the likelier. */
    public void attempt(int cost, Supplier<R> reading) {
        if (cost > lowestCost) {
            return;
        }
        try {
            R legal = reading.get();
            if (cost < lowestCost) {
                cheapest.clear();
                lowestCost = cost;
            }
            if (!cheapest.contains(legal)) {
                cheapest.add(legal);
            }
        } catch (RefusalException refused) {
            firstRefusal = firstRefusal == null ? refused.refusal() : firstRefusal;
        }
    }

    public boolean isEmpty() {
        return cheapest.isEmpty();
    }

    /**
     * The one legal reading. If there is none, it throws the refusal of the first that was tried.
     *
     * @param spelling writes a reading as a text that can be read in only one way
     */
    public R choose(Function<R, String> spelling) {
        if (cheapest.isEmpty()) {
            throw requireNonNull(firstRefusal).toException();
        }
        if (cheapest.size() > 1) {
            throw ambiguous(cheapest.stream().limit(MAX_CHOICES).map(spelling).toList())
                    .toException();
        }
        return cheapest.get(0);
    }

    /** Asks which of these texts was meant. Each button shows the words that only its text has. */
    public static Refusal ambiguous(List<String> texts) {
        Set<String> shared = new HashSet<>(wordsOf(texts.get(0)));
        texts.forEach(text -> shared.retainAll(Set.copyOf(wordsOf(text))));
        List<Fix> choices = texts.stream()
                .map(text -> Fix.choice(difference(text, shared), text))
                .toList();
        return Refusal.of(CommonError.AMBIGUOUS, 0, Bundle.CORE.say("refusal.ambiguous"))
                .withRepairs(() -> choices);
    }

    private static Text difference(String text, Set<String> shared) {
        String own =
                wordsOf(text).stream().filter(word -> !shared.contains(word)).collect(Collectors.joining(" "));
        return PlayerText.typed(own.isEmpty() ? text : own);
    }

    private static List<String> wordsOf(String text) {
        return List.of(text.split(" "));
    }
}
