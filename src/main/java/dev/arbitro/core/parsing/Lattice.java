package dev.arbitro.core.parsing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Lists the ways to cut a text into terms, cheapest first. A grammar says which terms can begin at each position, and
 * what each costs: 0 for the usual reading, and more for a less likely one. It is a beam search, so its time grows only
 * in proportion to the text.
 */
public final class Lattice<T> {
    private static final int BEAM_WIDTH = 24;

    /** One way to read the text from some position up to {@code next}. It has no term if the text there says nothing. */
    public record Step<T>(List<T> terms, int next, int cost) {}

    /** One way to read the whole text. */
    public record Path<T>(List<T> terms, int cost) {}

    private record Partial<T>(@Nullable Partial<T> before, List<T> terms, int cost) {
        Path<T> after(List<T> start) {
            Deque<List<T>> steps = new ArrayDeque<>();
            for (Partial<T> step = this; step != null; step = step.before) {
                steps.push(step.terms);
            }
            List<T> all = new ArrayList<>(start);
            steps.forEach(all::addAll);
            return new Path<>(all, cost);
        }
    }

    private final NavigableMap<Integer, List<Partial<T>>> byEnd = new TreeMap<>();

    private Lattice() {}

    /** The grammar gives at least one step at every position before {@code length}, and each must advance. */
    public static <T> List<Path<T>> paths(int length, IntFunction<List<Step<T>>> grammar) {
        // Most texts have only one reading, and need no search.
        List<T> certain = new ArrayList<>();
        int at = 0;
        while (at < length) {
            List<Step<T>> steps = grammar.apply(at);
            if (steps.size() > 1) {
                return new Lattice<T>().search(certain, at, length, grammar);
            }
            for (T term : steps.get(0).terms()) {
                certain.add(term);
            }
            at = steps.get(0).next();
        }
        return List.of(new Path<>(certain, 0));
    }

    private List<Path<T>> search(List<T> certain, int start, int length, IntFunction<List<Step<T>>> grammar) {
        byEnd.put(start, new ArrayList<>(List.of(new Partial<>(null, List.of(), 0))));
        while (byEnd.firstKey() < length) {
            int at = byEnd.firstKey();
            List<Partial<T>> partials = takeCheapest();
            for (Step<T> step : grammar.apply(at)) {
                List<Partial<T>> longer = byEnd.computeIfAbsent(step.next(), unused -> new ArrayList<>());
                partials.forEach(
                        partial -> longer.add(new Partial<>(partial, step.terms(), partial.cost() + step.cost())));
            }
        }
        return takeCheapest().stream().map(whole -> whole.after(certain)).toList();
    }

    private List<Partial<T>> takeCheapest() {
        List<Partial<T>> partials = byEnd.pollFirstEntry().getValue();
        partials.sort(Comparator.comparingInt(Partial::cost));
        return partials.subList(0, Math.min(BEAM_WIDTH, partials.size()));
    }
}
