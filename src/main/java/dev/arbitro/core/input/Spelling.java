package dev.arbitro.core.input;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds what a mistyped word was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** The nearest candidate, if it is near enough to be a typo. Of equally near ones, the first. */
    public static Optional<String> nearest(String typed, Collection<String> candidates) {
        return candidates.stream()
                .filter(candidate -> isTypoOf(typed, candidate))
                .min(Comparator.comparingInt(candidate -> distance(typed, candidate)));
    }

    /** One letter may be wrong, or two in a long word. A far-fetched guess is worse than none. */
    public static boolean isTypoOf(String typed, String word) {
        int allowed = Math.min(typed.length(), word.length()) < 3 ? 0 : word.length() < 7 ? 1 : 2;
        // A slip adds at most one letter and loses at most one. That settles most words without measuring.
        return Math.abs(typed.length() - word.length()) <= allowed
                && Long.bitCount(lettersOf(typed) ^ lettersOf(word)) <= 2 * allowed
                && distance(typed, word) <= allowed;
    }

    /**
     * Stricter than {@link #isTypoOf}, for a word that may as well be meant as it stands: "never" is no slip for "river".
     * The first letter is right, unless letters were swapped, and a word of three letters has none that is wrong.
     */
    public static boolean isSlipFor(String typed, String word) {
        String lower = typed.toLowerCase(Locale.ROOT);
        return !lower.equals(word)
                && isTypoOf(lower, word)
                && (hasSameLetters(lower, word)
                        || (lower.charAt(0) == word.charAt(0) && Math.max(lower.length(), word.length()) > 3));
    }

    /** In whatever order, and however often. */
    public static boolean hasSameLetters(String one, String other) {
        return lettersOf(one) == lettersOf(other);
    }

    /** A set of bits. Letters that share a bit only make two words look more alike. */
    private static long lettersOf(String word) {
        long letters = 0;
        for (int at = 0; at < word.length(); at++) {
            letters |= 1L << (word.charAt(at) % Long.SIZE);
        }
        return letters;
    }

    /** How many letters must be added, dropped, changed or swapped with a neighbour. */
    public static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
                cost[i][j] = Math.min(cost[i - 1][j - 1] + change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
