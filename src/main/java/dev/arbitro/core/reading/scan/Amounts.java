package dev.arbitro.core.reading.scan;

import dev.arbitro.core.input.Characters;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code 12,50}, {@code €1.500}, {@code 20.5k}, {@code 15mila} and {@code 20 euro}. */
public final class Amounts {
    private static final String SIGNS = "€$£¥";
    /**
     * There are at most two decimals, so a mark before three digits parts thousands. Digits that have a further mark on
     * either side are a list, and those before a suit are a card.
     */
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d[.,])"
            + "(?<whole>[1-9]\\d{0,2}(?<group>[.,'])\\d{3}(?:\\k<group>\\d{3})*|\\d+)"
            + "(?:(?!\\k<group>)[.,](?<decimals>\\d{1,2}))?"
            + "(?!\\d|[.,]\\d+(?![\\p{L}\\d♠-♧])|[♠-♧]|[cdhsqpfCDHSQPF](?!\\p{L}{2}))");

    private Amounts() {}

    /** A {@link Lexer}, for the commands that take more than counts. */
    public static Optional<Term> at(Characters text, int start) {
        boolean signLeads = text.isOneOf(start, SIGNS);
        int digits = signLeads ? text.skip(start + 1, " ") : start;
        if (!text.isDigit(digits)) {
            return Currencies.at(text, start);
        }
        Matcher number = NUMBER.matcher(text.source()).region(digits, text.length());
        if (!number.useTransparentBounds(true).lookingAt()) {
            return Optional.empty();
        }
        BigDecimal value = new BigDecimal(number.group("whole").replaceAll("\\D", "") + "."
                + Objects.requireNonNullElse(number.group("decimals"), "0"));
        String currency = signLeads ? String.valueOf(text.charAt(start)) : "";
        int end = number.end();
        for (Optional<Term> next = unitAfter(text, end); next.isPresent(); next = unitAfter(text, end)) {
            Unit unit = next.get().as(Unit.class).orElseThrow();
            if (!currency.isEmpty() && !unit.currency().isEmpty() && !currency.equals(unit.currency())) {
                break;
            }
            value = value.multiply(BigDecimal.valueOf(unit.factor()));
            currency = currency.isEmpty() ? unit.currency() : currency;
            end = next.get().end();
        }
        return value.compareTo(BigDecimal.valueOf(Amount.MAX_WHOLE)) > 0
                ? Optional.empty()
                : Optional.of(Term.of(
                        text.word(start, end),
                        new Amount(value.movePointRight(2).longValueExact(), currency)));
    }

    /** In {@code 20 €30} the sign is the next amount's, and in {@code 20 K♠} the letter is a king. */
    private static Optional<Term> unitAfter(Characters text, int end) {
        int start = text.isLineBreak(end) ? end : text.skip(end, " ");
        if (text.charAt(start) == 'k') {
            return start == end && !text.isLetterOrDigit(end + 1) && !text.isOneOf(end + 1, "♠♡♢♣♤♥♦♧")
                    ? Optional.of(Term.of(text.word(end, end + 1), new Unit("", 1000)))
                    : Optional.empty();
        }
        boolean leadsNext = start > end && text.isOneOf(start, SIGNS) && text.isDigit(text.skip(start + 1, " "));
        return leadsNext ? Optional.empty() : Vocabulary.COMMON.at(text, start).filter(term -> term.is(Unit.class));
    }
}
