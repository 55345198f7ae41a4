package dev.arbitro.game.poker.rules.odds;

import java.util.List;

/** Some deals of two players, and how many of them each wins; or a change in those numbers. */
record HeadsUpWins(long deals, long first, long second) {
    static final HeadsUpWins NONE = new HeadsUpWins(0, 0, 0);

    HeadsUpWins plus(HeadsUpWins other) {
        return new HeadsUpWins(deals + other.deals, first + other.first, second + other.second);
    }

    HeadsUpWins minus(HeadsUpWins other) {
        return plus(other.times(-1));
    }

    HeadsUpWins swapped() {
        return new HeadsUpWins(deals, second, first);
    }

    HeadsUpWins times(int copies) {
        return new HeadsUpWins(deals * copies, first * copies, second * copies);
    }

    Odds odds() {
        return new Odds(deals, List.of(chance(first), chance(second)));
    }

    private Chance chance(long wins) {
        long ties = deals - first - second;
        return new Chance(wins, ties, wins * Chance.POT + ties * Chance.POT / 2);
    }
}
