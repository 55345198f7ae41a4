package dev.arbitro.core.input;

import dev.arbitro.core.text.Clip;

/** The live reading that autocomplete puts after a suggestion. Clients often send it back, and it is then ignored. */
public final class LiveReading {

    static final char OPEN = '⟨';
    static final char CLOSE = '⟩';

    private static final int MIN_LENGTH = 8;

    private LiveReading() {}

    /** The text and its reading within {@code limit} characters. Only the reading is ever cut. */
    public static String after(String text, String reading, int limit) {
        int room = limit - text.length() - 3;
        if (room < Math.min(MIN_LENGTH, reading.length())) {
            return text;
        }
        return text + " " + OPEN + Clip.to(room, reading.replace(OPEN, '(').replace(CLOSE, ')')) + CLOSE;
    }

    /** What the player typed, without the readings of suggestions that they took earlier. */
    public static String strip(String typed) {
        return typed.replaceAll(" ?" + OPEN + "[^" + CLOSE + "]*" + CLOSE, "");
    }
}
