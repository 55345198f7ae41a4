package dev.arbitro.core.reading.group;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.scan.Term;
import java.util.ArrayList;
import java.util.List;

/** The readings of one line, likeliest first. Each is a run of the grammar, made only when it is asked for. */
public final class Readings<P> {
    /** These bound the time that a line takes, so a long line gets fewer readings. */
    private static final int MAX_READINGS = 32;

    private static final int MAX_CHARACTERS = 8000;

    private final Input input;
    private final List<Term> scanned;
    private final Grammar<P> grammar;
    private final List<Forks.Route> waiting = new ArrayList<>(List.of(new Forks.Route(List.of(), 0)));
    private int made;

    public Readings(Input input, List<Term> scanned, Grammar<P> grammar) {
        this.input = input;
        this.scanned = scanned;
        this.grammar = grammar;
    }

    /** Whether there is another reading that costs no more than this. There is always a first. */
    public boolean hasNext(int maxCost) {
        return made < MAX_READINGS
                && made * input.end() < MAX_CHARACTERS
                && !waiting.isEmpty()
                && waiting.get(0).cost() <= maxCost;
    }

    public Reading<P> next() {
        Forks.Route route = waiting.remove(0);
        Forks forks = new Forks(route);
        Terms terms = new Terms(input, scanned, forks);
        P parts = grammar.group(terms);
        made++;
        waiting.addAll(forks.others());
        waiting.sort((one, other) -> one.cost() - other.cost());
        return terms.reading(parts, route.cost());
    }
}
