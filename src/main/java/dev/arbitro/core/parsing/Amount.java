package dev.arbitro.core.parsing;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Money or chips, exact to the cent.
 *
 * @param currency the sign that was typed, or empty
 */
public record Amount(long cents, String currency) {
    public static final long MAX_WHOLE = 1_000_000_000_000L;

    /** So many digits are below {@link #MAX_WHOLE}. Most amounts are digits alone, and need no pattern. */
    private static final int PLAIN_DIGITS = 12;

    /** There are at most two decimals, so a mark before three digits separates thousands. */
    private static final Pattern NUMBER = Pattern.compile("([€$£¥] ?)?"
            + "(?<whole>[1-9]\\d{0,2}(?<group>[.,'])\\d{3}(?:\\k<group>\\d{3})*|\\d+)"
            + "(?:(?!\\k<group>)[.,](?<decimals>\\d{1,2}))?(?<thousands>[kK])?"
            + "(?:(?<sign> ?[€$£¥](?! ?\\d)|[€$£¥])|(?![\\p{L}\\d]|[.,]\\d+(?![\\p{L}\\d♠-♧])))");

    /** The end of the amount that begins here, or {@code start} if none does. */
    public static int endOf(Input input, int start) {
        int digits = endOfDigits(input.text(), start, input.end());
        if (digits > start && endsPlainly(input.text(), digits)) {
            return digits;
        }
        Matcher number = NUMBER.matcher(input.text()).region(start, input.end());
        return number.lookingAt() ? number.end() : start;
    }

    /** Empty if the word is no amount, or is above {@link #MAX_WHOLE}. */
    public static Optional<Amount> of(Word word) {
        if (!word.isEmpty()
                && word.length() <= PLAIN_DIGITS
                && endOfDigits(word.source(), word.position(), word.end()) == word.end()) {
            return Optional.of(new Amount(100 * Long.parseLong(word.source(), word.position(), word.end(), 10), ""));
        }
        Matcher number = NUMBER.matcher(word.text());
        if (!number.matches()) {
            return Optional.empty();
        }
        String decimals = Objects.requireNonNullElse(number.group("decimals"), "0");
        BigDecimal value = new BigDecimal(number.group("whole").replaceAll("\\D", "") + "." + decimals)
                .movePointRight(number.group("thousands") == null ? 0 : 3);
        String currency = word.text().replaceAll("[^€$£¥]", "");
        return value.compareTo(BigDecimal.valueOf(MAX_WHOLE)) > 0
                ? Optional.empty()
                : Optional.of(new Amount(
                        value.movePointRight(2).longValueExact(), currency.isEmpty() ? "" : currency.substring(0, 1)));
    }

    public boolean isWhole() {
        return cents % 100 == 0;
    }

    public long whole() {
        return cents / 100;
    }

    private static int endOfDigits(String text, int start, int end) {
        int at = start;
        while (at < end && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    /** Whether the text ends here, or goes on with another word, so that no mark or sign follows the digits. */
    private static boolean endsPlainly(String text, int at) {
        return at == text.length()
                || (text.charAt(at) == ' ' && at + 1 < text.length() && Character.isLetterOrDigit(text.charAt(at + 1)));
    }
}
