package dev.arbitro.game.imports.sheet;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.text.PlayerText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A cell that holds a number: {@code -$10.00}, {@code (20.00)}, {@code 1.234,50 €}.
 *
 * @param digits with any points and commas
 */
record NumberCell(boolean isNegative, String digits, String currency) {
    private static final String MINUS = "-−–▲△(";
    private static final String UNIT = "([\\p{L}\\p{Sc}]{0,6}+)";
    private static final Pattern NUMBER = Pattern.compile("([+" + "\\" + MINUS + "]?+) ?" + UNIT + " *+([+\\" + MINUS
            + "]?+) ?([\\d.,](?:[\\d.,]|[ '’](?=\\d{3})){0,30}+) ?" + UNIT + " ?(-?)\\)?");
    private static final Pattern DIGITS =
            Pattern.compile("(?:[1-9]\\d{0,2}([.,])\\d{3}(?:\\1\\d{3}){0,2}|\\d{1,12}|(?=.\\d))(?:(?!\\1)[.,]\\d++)?");
    private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern SCIENTIFIC = Pattern.compile("-?\\d(?:[.,]\\d{1,20})?[eE][+-]?\\d\\d?");
    private static final Pattern GROUPING = Pattern.compile("[ '’]");
    private static final Pattern BLANK = Pattern.compile("(?i)[-–—x/]*|n/?a|abs(ent)?|ass(ente)?");
    private static final Reader<Optional<Amount>> AMOUNTS =
            Reader.of(new Scanner(Amounts::at), terms -> terms.take(Amount.class));
    private static final int MAX_SIGN_LENGTH = 3;

    static Optional<NumberCell> in(String cell) {
        Matcher parts = NUMBER.matcher(SCIENTIFIC.matcher(cell).matches() ? writtenOut(cell) : cell);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String sign = parts.group(1) + parts.group(3) + parts.group(6);
        String digits = GROUPING.matcher(parts.group(4)).replaceAll("");
        return sign.length() > 1 || !DIGITS.matcher(digits).matches()
                ? Optional.empty()
                : currencyCalled(parts.group(2) + parts.group(5))
                        .map(currency -> new NumberCell(!sign.isEmpty() && !sign.equals("+"), digits, currency));
    }

    /** Four decimals cannot be taken for thousands. */
    private static String writtenOut(String scientific) {
        String plain = new BigDecimal(scientific.replace(',', '.'))
                .setScale(4, RoundingMode.HALF_UP)
                .toPlainString()
                .replace(".0000", "");
        return scientific.contains(",") ? plain.replace('.', ',') : plain;
    }

    static boolean isOne(String cell) {
        return in(cell).isPresent();
    }

    /** Whether the cell is empty, or marks an absence. */
    static boolean isBlank(String cell) {
        return BLANK.matcher(cell).matches();
    }

    /** Its sign as it would be if typed after an amount. */
    static Optional<String> currencyCalled(String unit) {
        if (unit.isEmpty()
                || (unit.length() <= MAX_SIGN_LENGTH
                        && Character.getType(unit.charAt(unit.length() - 1)) == Character.CURRENCY_SYMBOL
                        && PlayerText.isSafe(unit))) {
            return Optional.of(unit);
        }
        Reading<Optional<Amount>> reading = AMOUNTS.sketch(Input.of("1 " + unit));
        return reading.parts()
                .filter(amount -> reading.isClean() && amount.whole() == 1)
                .map(Amount::currency)
                .filter(sign -> !sign.isEmpty());
    }

    /** The mark that can only be a decimal one here, if there is one. */
    Optional<Character> decimalMark() {
        int last = lastMark();
        boolean isDecimal = last >= 0
                && digits.indexOf(digits.charAt(last)) == last
                && !MAYBE_THOUSANDS.matcher(digits).matches();
        return isDecimal ? Optional.of(digits.charAt(last)) : Optional.empty();
    }

    /** {@code 44.300} is in thousands, unless the file's other figures show that its decimal mark is the point. */
    long thousandths(Optional<Character> filesMark) {
        int last = lastMark();
        boolean hasDecimals = last >= 0
                && digits.indexOf(digits.charAt(last)) == last
                && decimalMark().or(() -> filesMark).equals(Optional.of(digits.charAt(last)));
        BigDecimal value = new BigDecimal(digits.replace(".", "").replace(",", ""))
                .movePointRight(3 - (hasDecimals ? digits.length() - last - 1 : 0));
        return (isNegative ? -1 : 1) * value.setScale(0, RoundingMode.HALF_UP).longValueExact();
    }

    private int lastMark() {
        return Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
    }
}
