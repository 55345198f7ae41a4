package dev.arbitro.game.mahjong.table.reading.scan;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code twelve thousand}, {@code 39 hundred} and {@code duemilaseicento}. */
public final class SpokenPayments {

    /** The shortest count that is followed by a unit, or none. */
    private static final String COUNT = "(\\w{1,14}?(?:[ -]\\w{1,7}?)??)?? ?";

    private static final Pattern THOUSANDS = Pattern.compile("(?i)" + COUNT + "(?:thousand|mila|mille)");
    private static final Pattern HUNDREDS = Pattern.compile("(?i)(?: and| e)? ?" + COUNT + "(?:hundred|cento)");

    private SpokenPayments() {}

    /** A {@link Lexer}. */
    public static Optional<Term> at(Characters text, int start) {
        Matcher part = THOUSANDS.matcher(text.source()).region(start, text.length());
        int thousands = part.lookingAt() ? count(part.group(1)) : 0;
        int end = thousands > 0 ? part.end() : start;
        int hundreds = part.usePattern(HUNDREDS).region(end, text.length()).lookingAt() ? count(part.group(1)) : 0;
        // "A thousand, nineteen hundred" is two payments.
        hundreds = thousands > 0 && hundreds > 9 ? 0 : hundreds;
        end = hundreds > 0 ? part.end() : end;
        return end == start || text.isInsideWord(end)
                ? Optional.empty()
                : Optional.of(
                        Term.of(text.word(start, end), new Amount(100L * (1000 * thousands + 100 * hundreds), "")));
    }

    /** Up to 99, or 0 for any other words. The tens may lose their last vowel, as in {@code quarantotto}. */
    private static int count(@Nullable String words) {
        if (words == null) {
            return 1;
        }
        for (int split = 1; split < words.length(); split++) {
            String first = words.substring(0, split).strip();
            int tens = Math.max(number(first), number(first + "a") + number(first + "i"));
            int units = number(words.substring(split).replace("-", "").strip());
            if (tens >= 20 && tens % 10 == 0 && units > 0 && units < 10) {
                return tens + units;
            }
        }
        return words.matches("\\d\\d?") ? Integer.parseInt(words) : number(words);
    }

    private static int number(String word) {
        return Vocabulary.COMMON.meaningsOf(word).stream()
                .mapToInt(
                        meaning -> meaning instanceof Amount amount && amount.whole() < 100 ? (int) amount.whole() : 0)
                .sum();
    }
}
