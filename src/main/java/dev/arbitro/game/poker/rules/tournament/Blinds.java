package dev.arbitro.game.poker.rules.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** One level's blinds, in chips. */
public record Blinds(long small, long big) {

    /** Levels for an evening that runs late. */
    public static final int SPARE_LEVELS = 4;

    private static final long[] CHIPS = {1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000, 500_000, 1_000_000};
    private static final int FIRST_BIG_BLINDS_IN_STACK = 100;

    /** A tournament ends about when all its chips come to so many big blinds. */
    private static final int LAST_BIG_BLINDS_IN_PLAY = 20;

    /** A chip leaves the table once the small blind is so many of the next one. */
    private static final int CHIPS_IN_BLIND = 3;

    /** Levels that rise evenly, so that the game ends about the last of so many. The spare ones follow. */
    public static List<Blinds> fitted(int players, long stack, int levels) {
        double first = Math.max(1, stack / 2.0 / FIRST_BIG_BLINDS_IN_STACK);
        double last = Math.max(first, players * (stack / 2.0) / LAST_BIG_BLINDS_IN_PLAY);
        double growth = Math.min(2, Math.pow(last / first, 1.0 / Math.max(1, levels - 1)));
        double begin = Math.max(first, last / Math.pow(growth, levels - 1));
        long smallest = largestChipIn(first);
        List<Blinds> all = new ArrayList<>();
        long small = 0;
        for (int level = 0; level < levels + SPARE_LEVELS; level++) {
            double aim = Math.max((double) small, begin * Math.pow(growth, level));
            long chip = Math.max(smallest, largestChipIn(aim / CHIPS_IN_BLIND));
            small = chip * Math.max(small / chip + 1, Math.round(aim / chip));
            all.add(new Blinds(small, 2 * small));
        }
        return List.copyOf(all);
    }

    private static long largestChipIn(double amount) {
        return LongStream.of(CHIPS).filter(chip -> chip <= amount).max().orElse(1);
    }
}
