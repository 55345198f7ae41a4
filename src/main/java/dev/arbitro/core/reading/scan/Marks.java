package dev.arbitro.core.reading.scan;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Word;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what is neither a word nor a game's notation: digits, punctuation, mentions and emoji. */
final class Marks {
    private static final Pattern MENTION = Pattern.compile("<@!?\\d+>|@\\w+");
    /** So many digits are below {@link Amount#MAX_WHOLE}. */
    private static final int MAX_AMOUNT_DIGITS = 12;

    private Marks() {}

    static Optional<Term> at(Characters text, int start) {
        if (text.isDigit(start)) {
            return Optional.of(digits(text.word(start, text.endOfDigits(start))));
        }
        if (text.isOneOf(start, "<@")) {
            Matcher mention = MENTION.matcher(text.source()).region(start, text.length());
            if (mention.lookingAt()) {
                return Optional.of(Term.of(text.word(start, mention.end()), Common.MENTION));
            }
        }
        // Italian's "ed" comes only before a vowel. Any other may be a player.
        if (text.source().startsWith("ed ", start) && text.isOneOf(start + 3, "aeiouè")) {
            return Optional.of(Term.of(text.word(start, start + 2), Common.AND));
        }
        int length = isPossessive(text, start) ? 2 : Character.charCount(text.codePointAt(start));
        return markAt(text, start).map(mark -> Term.of(text.word(start, start + length), mark));
    }

    static boolean isPossessive(Characters text, int at) {
        return text.charAt(at) == '\'' && text.charAt(at + 1) == 's' && !text.isLetterOrDigit(at + 2);
    }

    private static Term digits(Word word) {
        return word.length() > MAX_AMOUNT_DIGITS
                ? Term.of(word, Common.DIGITS)
                : new Term(word, List.of(Common.DIGITS, new Amount(100 * Long.parseLong(word.text()), "")));
    }

    private static Optional<Common> markAt(Characters text, int at) {
        return Optional.ofNullable(
                switch (text.charAt(at)) {
                    case ',', ';', '!', '?', ' ', '|', '•', '·' -> Common.COMMA;
                    // The stop of ".5" or "1.2345" is no punctuation.
                    case '.' -> text.isDigit(at + 1) && !text.isLetter(at - 1) ? null : Common.COMMA;
                    case ':', '\'', '_', '¿' -> Common.FILLER;
                    case '(', '[', '{' -> Common.OPEN_BRACKET;
                    case ')', ']', '}' -> Common.CLOSE_BRACKET;
                    case '"' -> Common.QUOTE;
                    case '+' -> Common.PLUS;
                    case '-' -> Common.MINUS;
                    case '/' -> Common.SLASH;
                    case '%' -> Common.PERCENT;
                    default -> isEmoji(text.codePointAt(at)) ? Common.COURTESY : null;
                });
    }

    /** The pictographs, less suits, tiles and playing cards, which a line's meaning can hang on. */
    private static boolean isEmoji(int point) {
        return (point >= 0x1F1E6 && point <= 0x1FAFF)
                || (point >= 0x2600 && point <= 0x2BFF && (point < '♠' || point > '♧') && (point < '➕' || point > '➗'));
    }
}
