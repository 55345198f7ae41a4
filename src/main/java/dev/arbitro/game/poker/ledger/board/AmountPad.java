package dev.arbitro.game.poker.ledger.board;

import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.reading.query.LedgerOrder;
import dev.arbitro.game.poker.rules.Money;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Enters an amount digit by digit. The way back from a menu takes off the last digit.
 *
 * @param question with the digits so far
 * @param confirmations the buttons that record an amount, which is absent before the first digit
 * @param depth how many taps lead to the pad
 */
record AmountPad(
        UnaryOperator<Text> question,
        Function<Optional<Money>, Stream<Step.Choice<LedgerOrder>>> confirmations,
        int depth) {

    /** So many taps fit in a button's data, beside the one that records. */
    private static final int MAX_TAPS = 12;

    private static final int MAX_TYPED = 9;

    /** The digits so far, with a full stop for the decimal mark. */
    Step<LedgerOrder> after(String typed) {
        int room = Math.min(MAX_TYPED, MAX_TAPS - depth) - typed.length();
        List<List<Step.Choice<LedgerOrder>>> rows = new ArrayList<>();
        List<Step.Choice<LedgerOrder>> last = new ArrayList<>();
        if (room > 0 && !typed.matches("0|.*\\...")) {
            Stream.of("123", "456", "789").forEach(row -> rows.add(digits(typed, row)));
            last.addAll(digits(typed, "0"));
        }
        if (typed.matches("\\d+") && room > 1) {
            last.add(0, new Step.Choice<>('p', localized("."), () -> after(typed + ".")));
        }
        rows.add(last);
        List<Step.Choice<LedgerOrder>> confirming = confirmations
                .apply(Optional.of(typed)
                        .filter(digits -> !digits.isEmpty())
                        .map(digits -> new Money(
                                new BigDecimal(digits).movePointRight(2).longValueExact())))
                .toList();
        if (confirming.size() > 1) {
            rows.add(confirming);
        } else {
            last.addAll(confirming);
        }
        return new Step.Menu<>(question.apply(localized(typed + "…")), rows, OptionalInt.of(typed.length()));
    }

    private List<Step.Choice<LedgerOrder>> digits(String typed, String keys) {
        return keys.chars()
                .mapToObj(Character::toString)
                .map(digit -> new Step.Choice<>(digit.charAt(0), Text.of(digit), () -> after(typed + digit)))
                .toList();
    }

    private static Text localized(String typed) {
        return language -> Text.of(typed.replace(
                        '.', DecimalFormatSymbols.getInstance(language.locale()).getDecimalSeparator()))
                .spans(language);
    }
}
