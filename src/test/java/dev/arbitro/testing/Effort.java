package dev.arbitro.testing;

import java.util.List;
import java.util.stream.IntStream;

/** How far a test goes that could go on for minutes. */
public final class Effort {

    private Effort() {}

    /** The second figure under {@code -Pexhaustive}, and otherwise the first. */
    public static int of(int quick, int exhaustive) {
        return isExhaustive() ? exhaustive : quick;
    }

    /** All of them under {@code -Pexhaustive}, and otherwise the first of every so many. */
    public static <T> List<T> oneIn(int step, List<T> all) {
        return IntStream.range(0, all.size())
                .filter(index -> index % of(step, 1) == 0)
                .mapToObj(all::get)
                .toList();
    }

    static boolean isExhaustive() {
        return Boolean.getBoolean("exhaustive");
    }
}
