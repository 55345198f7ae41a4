package dev.arbitro.game.poker;

import dev.arbitro.testing.Player;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;

/** Times questions about ranges from text to JSON. It takes the thread's processor time, which other programs disturb least. */
public final class RangeTimes {
    private static final String WIDE_RANGES = "22+,A2s+,KTs+,ATo+,KQo vs 55+,A8s+,KQs,AJo+";
    private static final List<String> QUESTIONS = List.of(
            "AK vs QQ",
            "AsKs vs random",
            WIDE_RANGES,
            WIDE_RANGES + " board:9h5h2c",
            "random vs random board:9h5h2c",
            "random vs random",
            // The slowest two players: every kind of hand, and dead cards that tell all four suits apart.
            "random vs random dead:2c3d4h",
            // The slowest three that must be exact: 400 deals, and no two suits alike.
            "AsKd vs 22-33,54s-65s vs 77-88,T9s-JTs dead:Qc",
            "random vs random vs random",
            "TT+ ".repeat(10).strip());

    private static final long WARM_UP_NANOS = 4_000_000_000L;
    private static final int RUNS = 5;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private RangeTimes() {}

    public static void main(String[] args) {
        for (String question : QUESTIONS) {
            long warmed = 0;
            while (warmed < WARM_UP_NANOS) {
                warmed += nanosFor(question);
            }
            long[] times = new long[RUNS];
            Arrays.setAll(times, run -> nanosFor(question));
            Arrays.sort(times);
            System.out.printf("%8.1f ms, the median of %d: %s%n", times[RUNS / 2] / 1e6, RUNS, question);
        }
    }

    private static long nanosFor(String question) {
        long start = THREADS.getCurrentThreadCpuTime();
        if (!Player.ENGLISH.json("/odds " + question).has("boards")) {
            throw new IllegalStateException("refused: " + question);
        }
        return THREADS.getCurrentThreadCpuTime() - start;
    }
}
