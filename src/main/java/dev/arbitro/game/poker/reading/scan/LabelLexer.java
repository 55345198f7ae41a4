package dev.arbitro.game.poker.reading.scan;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the two things that only their place tells: an odd name before a colon, and a site's note in a hand history. */
final class LabelLexer {

    private static final Pattern SHOWN_CARDS = Pattern.compile("(?i)show(?:s|ed):? ?\\[[^\\]]*] ?$");
    private static final int MAX_SHOWN_LENGTH = 40;

    private LabelLexer() {}

    static Optional<Term> at(Characters text, int start) {
        return text.charAt(start) == '(' ? siteNote(text, start) : oddName(text, start);
    }

    /** The bracket of {@code shows [Ah 2h] (Lo: 9,7,4,2,A)}. One that holds only an amount is the player's chips. */
    private static Optional<Term> siteNote(Characters text, int start) {
        int close = text.until(start + 1, "()");
        boolean isNote = text.charAt(close) == ')'
                && text.isLetter(start + 1)
                && SHOWN_CARDS
                        .matcher(text.source())
                        .region(Math.max(0, start - MAX_SHOWN_LENGTH), start)
                        .find();
        return isNote ? Optional.of(Term.of(text.word(start, close + 1), Common.FILLER)) : Optional.empty();
    }

    /** One letter, or a word with marks in it. Plain words are left to the stage of names. */
    private static Optional<Term> oddName(Characters text, int start) {
        if (start > 0 && !text.isOneOf(start - 1, " ,;")) {
            return Optional.empty();
        }
        int colon = text.until(start, ": ,;");
        if (text.charAt(colon) != ':' || text.isOneOf(colon - 1, "])\"") || colon == start) {
            return Optional.empty();
        }
        boolean isOdd = colon == start + 1 && !text.isDigit(start);
        for (int at = start; at < colon; at++) {
            isOdd |= !Character.isLetterOrDigit(text.charAt(at)) && !text.isOneOf(at, "-'") && !joinsWords(text, at);
        }
        return isOdd ? Optional.of(Term.of(text.word(start, colon), CardWord.ODD_NAME)) : Optional.empty();
    }

    /** As in {@code big_al} and {@code seat_2}, but not in {@code 2_x} or {@code _al_}. */
    private static boolean joinsWords(Characters text, int at) {
        return text.charAt(at) == '_' && text.isLetter(at - 1) && text.isLetterOrDigit(at + 1);
    }
}
