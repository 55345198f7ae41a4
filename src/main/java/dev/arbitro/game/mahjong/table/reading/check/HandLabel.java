package dev.arbitro.game.mahjong.table.reading.check;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A hand's name, such as {@code E2}, {@code S1} or {@code south 3}. */
public final class HandLabel {
    private static final Pattern LABEL =
            Pattern.compile("(?i)(?:(e|east|est)|(s|south|sud)|(w|west|o|ovest)|n|north|nord) ?([1-4])");

    private HandLabel() {}

    /** How many times the deal has passed by then. */
    public static Optional<Integer> dealIn(String text, int players) {
        Matcher parts = LABEL.matcher(text);
        if (!parts.matches() || Integer.parseInt(parts.group(4)) > players) {
            return Optional.empty();
        }
        int round = parts.group(1) != null ? 0 : parts.group(2) != null ? 1 : parts.group(3) != null ? 2 : 3;
        return Optional.of(round * players + Integer.parseInt(parts.group(4)) - 1);
    }
}
