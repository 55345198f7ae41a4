package dev.arbitro.core.reading.group;

import java.util.ArrayList;
import java.util.List;

/** The turns that one run of a grammar takes where a line can be read in two ways. */
final class Forks {

    /**
     * The turns to take, as far as they are settled; after them, the first of each two.
     *
     * @param cost how many of them are the less likely way
     */
    record Route(List<Boolean> turns, int cost) {}

    private final Route route;
    private final List<Route> others = new ArrayList<>();
    private final List<Boolean> taken = new ArrayList<>();

    Forks(Route route) {
        this.route = route;
    }

    boolean takesFirst(int costOfSecond) {
        boolean isSettled = taken.size() < route.turns().size();
        if (!isSettled) {
            List<Boolean> turns = new ArrayList<>(taken);
            turns.add(false);
            others.add(new Route(turns, route.cost() + costOfSecond));
        }
        taken.add(!isSettled || route.turns().get(taken.size()));
        return taken.get(taken.size() - 1);
    }

    /** The routes that leave this one at a fork which no earlier run has met. */
    List<Route> others() {
        return others;
    }
}
