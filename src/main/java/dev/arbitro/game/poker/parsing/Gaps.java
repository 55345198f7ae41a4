package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.parsing.Vocabulary;
import java.util.function.IntPredicate;

/** What stands between the terms of a poker text: spaces, punctuation and remarks in brackets. */
final class Gaps {
    private static final String MARKS = " ,;:/|()[]{}\"'-+?!.*>·•";
    private static final String WIDE_MARKS = ";|()[]{}";

    private final TermScanner scanner;
    private final Tokenizer text;
    private final IntPredicate beginsNameWithColon;
    private final boolean hasPlayers;

    Gaps(TermScanner scanner, IntPredicate beginsNameWithColon, boolean hasPlayers) {
        this.scanner = scanner;
        this.text = scanner.text;
        this.beginsNameWithColon = beginsNameWithColon;
        this.hasPlayers = hasPlayers;
    }

    /** Where the next term begins. */
    int skip(int from) {
        int at = from;
        while (text.isOneOf(at, MARKS) && !isMinus(at) && !beginsOddName(at)) {
            at = beginsRemark(at) ? text.until(at, ")") : at + 1;
        }
        return at;
    }

    Term.Gap between(int from, int to) {
        boolean hasSpace = false;
        boolean hasComma = false;
        for (int at = from; at < to; at++) {
            boolean isSpacedSlash = text.charAt(at) == '/' && text.charAt(at + 1) == ' ';
            if (text.isOneOf(at, WIDE_MARKS) || isSpacedSlash || text.isLineBreak(at)) {
                return Term.Gap.WIDE;
            }
            hasSpace |= text.charAt(at) == ' ';
            hasComma |= text.isOneOf(at, ",-.");
        }
        if (!hasSpace) {
            return Term.Gap.TOUCHING;
        }
        return hasComma ? Term.Gap.WIDE : Term.Gap.SPACE;
    }

    /** {@code (button)} and {@code (a pair of kings)} are remarks. {@code (AhKh)} and {@code (folded)} are not. */
    private boolean beginsRemark(int at) {
        if (text.charAt(at) != '(') {
            return false;
        }
        boolean isArticle = text.charAt(at + 1) == 'a' && text.charAt(at + 2) == ' ';
        boolean isPlainWord = text.isLetter(at + 1)
                && text.isLetter(at + 2)
                && !text.isUpperCase(at + 2)
                && scanner.cards.suitedAt(at + 1) == null;
        Vocabulary.Match<Meaning> known = scanner.wordAt(at + 1);
        return (isArticle || isPlainWord) && (known == null || known.meaning() == Keyword.FILLER);
    }

    private boolean isMinus(int at) {
        return text.charAt(at) == '-' && text.charAt(at - 1) == ':' && scanner.endOfAmount(at + 1) > at + 1;
    }

    /** A name before a colon may begin with any character, as in {@code **x**:} or {@code [AB]Tom:}. */
    private boolean beginsOddName(int at) {
        boolean beginsWord = (at == 0 || text.charAt(at - 1) == ' ') && !text.isOneOf(at, ": ");
        if (!hasPlayers || !beginsWord) {
            return false;
        }
        int colon = text.until(at, ": ");
        if (text.charAt(colon) != ':') {
            return false;
        }
        int afterMarks = text.skip(at, MARKS);
        return afterMarks >= colon || beginsNameWithColon.test(afterMarks);
    }
}
