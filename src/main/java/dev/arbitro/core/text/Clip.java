package dev.arbitro.core.text;

/** Shortens text to a platform's limit. */
public final class Clip {

    private Clip() {}

    /** At most {@code limit} UTF-16 units, ending in an ellipsis if cut, and never in half a character. */
    public static String to(int limit, String text) {
        if (text.length() <= limit) {
            return text;
        }
        int end = limit > 1 && Character.isHighSurrogate(text.charAt(limit - 2)) ? limit - 2 : limit - 1;
        return text.substring(0, end) + "…";
    }
}
