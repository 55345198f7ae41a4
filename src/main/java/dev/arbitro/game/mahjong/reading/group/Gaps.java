package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.reading.scan.Term;
import java.util.regex.Pattern;

/** No grammar sees "is" or "of", so they are looked for in the text between two terms. */
final class Gaps {
    private static final Pattern VERB = Pattern.compile("(?iu) (is|was|are|were|has|had|è|era|erano|sono|ha|aveva) ");

    private Gaps() {}

    static boolean hasVerb(Term one, Term next) {
        return has(VERB, one, next);
    }

    static boolean has(Pattern words, Term one, Term next) {
        return isFound(words, one, next.position());
    }

    /** The later term may be one of the words. */
    static boolean hasThrough(Pattern words, Term one, Term next) {
        return isFound(words, one, next.end());
    }

    private static boolean isFound(Pattern words, Term after, int end) {
        return words.matcher(after.word().source()).region(after.end(), end).find();
    }
}
