package dev.arbitro.core.input;

/**
 * Finds the numbers, letters and symbols of a text, for every game's grammar. It works by position and builds no list,
 * because where a term ends depends on the grammar: {@code 55pron} is two tiles and a word.
 *
 * <p>Characters are seen in lower case and without accents. Outside the text they are {@link #END}.
 */
public final class Characters {
    public static final char END = 0;

    private static final String ACCENTED = "àáâèéêìíîòóôùúûāēīōū";
    private static final String UNACCENTED = "aaaeeeiiiooouuuaeiou";

    /** Chinese and Japanese, which begin here, put no spaces between words. */
    private static final char FIRST_CJK = 0x3000;

    private final Input input;
    private final char[] chars;

    public Characters(Input input) {
        this.input = input;
        chars = input.text().toCharArray();
        for (int at = 0; at < chars.length; at++) {
            chars[at] = fold(chars[at]);
        }
    }

    /** A character as the grammars see it. */
    public static char fold(char c) {
        if (c < 0x80) {
            return c >= 'A' && c <= 'Z' ? (char) (c - 'A' + 'a') : c;
        }
        char lower = Character.toLowerCase(c);
        int accented = ACCENTED.indexOf(lower);
        return accented < 0 ? lower : UNACCENTED.charAt(accented);
    }

    public int length() {
        return chars.length;
    }

    public char charAt(int at) {
        return at >= 0 && at < chars.length ? chars[at] : END;
    }

    public int codePointAt(int at) {
        return at < chars.length ? Character.codePointAt(chars, at) : END;
    }

    public boolean isOneOf(int at, String characters) {
        return characters.indexOf(charAt(at)) >= 0;
    }

    public boolean isDigit(int at) {
        char c = charAt(at);
        return c >= '0' && c <= '9';
    }

    /** Whether it is a letter of a script that puts spaces between its words. */
    public boolean isLetter(int at) {
        char c = charAt(at);
        return c < 0x80 ? c >= 'a' && c <= 'z' : c < FIRST_CJK && Character.isLetter(c);
    }

    public boolean isLetterOrDigit(int at) {
        return isLetter(at) || isDigit(at);
    }

    /** Whether this position is between two letters, or two digits. */
    public boolean isInsideWord(int at) {
        return isLetter(at) ? isLetter(at - 1) : isDigit(at) && isDigit(at - 1);
    }

    public boolean isUpperCase(int at) {
        return at < chars.length && Character.isUpperCase(input.text().charAt(at));
    }

    public boolean isAccented(int at) {
        return input.text().charAt(at) >= 0x80 && chars[at] < 0x80;
    }

    /** Whether this space was typed as a line break. */
    public boolean isLineBreak(int at) {
        return at < chars.length && input.lines().charAt(at) == '\n';
    }

    public int endOfDigits(int from) {
        int at = from;
        while (isDigit(at)) {
            at++;
        }
        return at;
    }

    public int endOfLetters(int from) {
        int at = from;
        while (isLetter(at)) {
            at++;
        }
        return at;
    }

    /** The first position that holds none of these characters. */
    public int skip(int from, String characters) {
        int at = from;
        while (isOneOf(at, characters)) {
            at++;
        }
        return at;
    }

    /** Where the run of these characters that ends just before a position begins. */
    public int skipBack(int from, String characters) {
        int at = from;
        while (isOneOf(at - 1, characters)) {
            at--;
        }
        return at;
    }

    /** The first position that holds one of these characters, or the end. */
    public int until(int from, String characters) {
        int at = from;
        while (at < chars.length && !isOneOf(at, characters)) {
            at++;
        }
        return at;
    }

    /** As it was typed. */
    public String source() {
        return input.text();
    }

    /** These characters as the grammars see them. */
    public String folded(int from, int to) {
        return new String(chars, from, to - from);
    }

    public Word word(int from, int to) {
        return new Word(input.text(), from, to);
    }
}
