package dev.arbitro.game.mahjong.rules.seating;

import static dev.arbitro.game.mahjong.rules.seating.Round.SEATS;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Orders each table so that a player's counts of the four winds differ by at most one. That always succeeds unless
 * rounds that were played stand in the way.
 */
final class Winds {

    private final int[][] counts;
    private final List<List<List<Integer>>> tablesOf;

    private Winds(int entrants, List<Round> played, List<Round> coming) {
        this.counts = new Past(
                        entrants,
                        Stream.concat(played.stream(), coming.stream()).toList())
                .winds;
        this.tablesOf = Stream.<List<List<Integer>>>generate(ArrayList::new)
                .limit(entrants)
                .toList();
        coming.forEach(round -> round.tables()
                .forEach(table -> table.forEach(player -> tablesOf.get(player).add(table))));
    }

    static List<Round> evened(int entrants, List<Round> played, List<Round> coming) {
        List<Round> changing = coming.stream()
                .map(round -> new Round(new ArrayList<>(round.seats()), round.byes()))
                .toList();
        Winds winds = new Winds(entrants, played, changing);
        boolean hasImproved = true;
        while (hasImproved) {
            hasImproved = false;
            for (int player = 0; player < entrants; player++) {
                hasImproved |= winds.improve(player);
            }
        }
        return changing.stream()
                .map(round -> new Round(List.copyOf(round.seats()), round.byes()))
                .toList();
    }

    private boolean improve(int player) {
        for (int often = 0; often < SEATS; often++) {
            for (int seldom = 0; seldom < SEATS; seldom++) {
                if (counts[player][often] > counts[player][seldom] + 1 && passOn(player, often, seldom, new BitSet())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The player trades one wind for another at some table. Whoever gets it is no worse off, or passes it on in turn. */
    private boolean passOn(int player, int given, int taken, BitSet tried) {
        tried.set(player);
        for (List<Integer> table : tablesOf.get(player)) {
            int other = table.get(taken);
            if (table.get(given) == player
                    && !tried.get(other)
                    && (counts[other][taken] > counts[other][given] || passOn(other, given, taken, tried))) {
                Collections.swap(table, given, taken);
                counts[player][given]--;
                counts[player][taken]++;
                counts[other][taken]--;
                counts[other][given]++;
                return true;
            }
        }
        return false;
    }
}
