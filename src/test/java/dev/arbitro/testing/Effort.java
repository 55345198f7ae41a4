package dev.arbitro.testing;

/** How far a test goes that could go on for minutes. */
public final class Effort {

    private Effort() {}

    /** The second figure under {@code -Pexhaustive}, and otherwise the first. */
    public static int of(int quick, int exhaustive) {
        return isExhaustive() ? exhaustive : quick;
    }

    static boolean isExhaustive() {
        return Boolean.getBoolean("exhaustive");
    }
}
