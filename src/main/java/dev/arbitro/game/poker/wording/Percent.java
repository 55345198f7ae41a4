package dev.arbitro.game.poker.wording;

import dev.arbitro.core.text.Text;

/** Chances as percentages that never round the possible to 0% or the uncertain to 100%. */
public final class Percent {
    private static final double STEP = 0.1;

    private Percent() {}

    public static Text of(long part, long whole) {
        double percent = 100.0 * part / whole;
        if (part == 0 || part == whole) {
            return format("", percent, 0);
        }
        if (percent < STEP) {
            return format("<", STEP, 1);
        }
        return percent > 100 - STEP ? format(">", 100 - STEP, 1) : format("", percent, 1);
    }

    /** To three significant digits, for a chance that is neither none nor nearly certain. */
    public static Text precise(long part, long whole) {
        double percent = 100.0 * part / whole;
        return format("", percent, 2 - (int) Math.floor(Math.log10(percent)));
    }

    private static Text format(String bound, double percent, int decimals) {
        return Text.concat(Text.of(bound), Text.decimal(percent, decimals), Text.of("%"));
    }
}
