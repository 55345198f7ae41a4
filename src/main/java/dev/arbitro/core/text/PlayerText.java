package dev.arbitro.core.text;

import java.util.List;

/**
 * Characters that a player chose. They are shortened, lose control and direction characters, and are set as
 * code unless they are a plain name, because no platform finds links, mentions or commands inside code.
 */
public record PlayerText(String raw, boolean isName) implements Text {

    private static final int MAX_LENGTH = 40;
    private static final char REPLACEMENT = '\uFFFD';
    private static final String ISOLATE = Character.toString(0x2068);
    private static final String END_ISOLATE = Character.toString(0x2069);

    public static PlayerText name(String name) {
        return new PlayerText(name, true);
    }

    /** A piece of the input that a refusal points at. */
    public static PlayerText typed(String input) {
        return new PlayerText(input, false);
    }

    /** Whether a text can be shown whole as code, with no character replaced. */
    public static boolean isSafe(String text) {
        return text.codePoints().noneMatch(point -> isUnsafe(point) || point == '`');
    }

    @Override
    public List<Span> spans(Language language) {
        StringBuilder safe = new StringBuilder();
        raw.codePoints()
                .limit(MAX_LENGTH)
                .forEach(point -> safe.appendCodePoint(isUnsafe(point) ? REPLACEMENT : point));
        boolean plainName = isName && safe.codePoints().allMatch(PlayerText::belongsInName);
        if (raw.codePointCount(0, raw.length()) > MAX_LENGTH) {
            safe.append('…');
        }
        String shown = safe.codePoints().anyMatch(PlayerText::runsRightToLeft)
                ? ISOLATE + safe + END_ISOLATE
                : safe.toString();
        return List.of(new Span(shown, false, !plainName));
    }

    private static boolean isUnsafe(int point) {
        return switch (Character.getType(point)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            case Character.FORMAT -> !isJoiner(point);
            default -> false;
        };
    }

    /** Joiners are part of the spelling of Persian and Indic names, and of many emoji. */
    private static boolean isJoiner(int point) {
        return point == 0x200C || point == 0x200D;
    }

    private static boolean belongsInName(int point) {
        return point > 0x7F ? point != '。' : Character.isLetterOrDigit(point) || " '-".indexOf(point) >= 0;
    }

    private static boolean runsRightToLeft(int point) {
        byte direction = Character.getDirectionality(point);
        return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
    }
}
