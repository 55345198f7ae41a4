package dev.arbitro.core.input;

/** Normalizes what phones and chat clients change in typed text. Letters keep their case and accents, as names must. */
final class InputNormalizer {

    private static final int FULL_WIDTH_SHIFT = '！' - '!';
    private static final char DROPPED = 0xFFFF;

    private InputNormalizer() {}

    /** The text with single spaces or line breaks, and none beside a colon. */
    static String tidy(String typed) {
        if (isPlain(typed)) {
            return typed;
        }
        StringBuilder tidy = new StringBuilder(typed.length());
        for (int at = 0; at < typed.length(); at++) {
            char c = typed.charAt(at);
            if (c == LiveReading.OPEN && typed.indexOf(LiveReading.CLOSE, at) > 0) {
                at = typed.indexOf(LiveReading.CLOSE, at);
                append(tidy, ' ');
            } else if (Character.isSurrogate(c)) {
                int point = typed.codePointAt(at);
                // Half a character could not be written as JSON or UTF-8.
                tidy.appendCodePoint(Character.isSupplementaryCodePoint(point) ? point : '\uFFFD');
                at += Character.charCount(point) - 1;
            } else {
                append(tidy, joinsLetters(typed, at) ? c : fold(c));
            }
        }
        return tidy.toString();
    }

    /** The text without a final stop, or quotes around all of it. Those of a name at its start or end stay. */
    static String unwrap(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && " \n'".indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (end > start && " \n'.?!".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        boolean isQuoted = start < end - 1 && text.charAt(start) == '"' && text.indexOf('"', start + 1) == end - 1;
        return isQuoted ? unwrap(text.substring(start + 1, end - 1)) : text.substring(start, end);
    }

    /** Most texts need no change, and are not copied. */
    private static boolean isPlain(String typed) {
        char last = ' ';
        for (int at = 0; at < typed.length(); at++) {
            char c = typed.charAt(at);
            boolean isExtraGap = c == ' ' ? last == ' ' || last == ':' : c == ':' && last == ' ';
            if (c < ' ' || c > '~' || c == '=' || c == '`' || isExtraGap) {
                return false;
            }
            last = c;
        }
        return true;
    }

    /** A line break takes the place of a space beside it, and a colon that of both. */
    private static void append(StringBuilder tidy, char c) {
        int last = tidy.length() - 1;
        boolean isGap = c == ' ' || c == '\n';
        if ((c == ':' || c == '\n') && last >= 0 && (tidy.charAt(last) == ' ' || tidy.charAt(last) == '\n')) {
            tidy.setCharAt(last, c);
        } else if (isGap ? last >= 0 && " \n:".indexOf(tidy.charAt(last)) < 0 : c != DROPPED) {
            tidy.append(c);
        }
    }

    private static char fold(char c) {
        if (c >= '！' && c <= '～') {
            return fold((char) (c - FULL_WIDTH_SHIFT));
        }
        if ((c >= ' ' && c < 0x7F) || c == '\n') {
            return c == '=' ? ':' : c == '`' ? DROPPED : c;
        }
        if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
            return ' ';
        }
        boolean variationSelector = c >= 0xFE00 && c <= 0xFE0F;
        if (variationSelector || Character.getType(c) == Character.FORMAT) {
            return DROPPED;
        }
        return switch (c) {
            case '‘', '’', '‚' -> '\'';
            case '“', '”', '„', '«', '»' -> '"';
            case '。', '…' -> '.';
            case '、' -> ',';
            case '‐', '‑', '–', '—', '−' -> '-';
            default -> c;
        };
    }

    /** A joiner is spelling only inside a word of a script that shapes its letters. */
    private static boolean joinsLetters(String typed, int at) {
        char c = typed.charAt(at);
        return (c == 0x200C || c == 0x200D)
                && at > 0
                && at + 1 < typed.length()
                && isArabicOrIndic(typed.charAt(at - 1))
                && isArabicOrIndic(typed.charAt(at + 1));
    }

    private static boolean isArabicOrIndic(char c) {
        return c >= 0x0600 && c <= 0x0DFF;
    }
}
