package dev.arbitro.game.mahjong.rules.seating;

import static dev.arbitro.game.mahjong.rules.seating.Round.SEATS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Draws four offsets a round, modulo the number of tables, so that no two rows ever differ by the same amount twice. */
final class Offsets {

    private static final int MAX_COMPARISONS = 3_000_000;

    private final int tables;
    private final int wanted;
    private final List<int[]> chosen = new ArrayList<>();
    private List<int[]> longest = List.of();
    private long comparisons;

    Offsets(int tables, int wanted) {
        this.tables = tables;
        this.wanted = wanted;
    }

    /** It takes no seed, so that what it finds for one event it finds for all. */
    List<int[]> search() {
        List<int[]> all = new ArrayList<>();
        for (int code = 0; code < tables * tables * tables; code++) {
            all.add(new int[] {0, code % tables, code / tables % tables, code / tables / tables});
        }
        Collections.shuffle(all, new Random(tables));
        extend(all);
        return longest;
    }

    private void extend(List<int[]> candidates) {
        if (chosen.size() > longest.size()) {
            longest = List.copyOf(chosen);
        }
        for (int index = 0;
                longest.size() < wanted
                        && comparisons < MAX_COMPARISONS
                        && chosen.size() + candidates.size() - index > longest.size();
                index++) {
            int[] next = candidates.get(index);
            List<int[]> later = candidates.subList(index + 1, candidates.size());
            comparisons += later.size() + 1;
            chosen.add(next);
            extend(later.stream().filter(other -> goTogether(next, other)).toList());
            chosen.remove(chosen.size() - 1);
        }
    }

    /** From one round to the other, each row must shift by a different amount. */
    private boolean goTogether(int[] one, int[] other) {
        long shifts = 0;
        for (int row = 0; row < SEATS; row++) {
            shifts |= 1L << Math.floorMod(one[row] - other[row], tables);
        }
        return Long.bitCount(shifts) == SEATS;
    }
}
