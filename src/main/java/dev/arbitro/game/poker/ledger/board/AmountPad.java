package dev.arbitro.game.poker.ledger.board;

import static dev.arbitro.game.poker.ledger.board.BoardWords.WORDS;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.rules.Money;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Enters an amount digit by digit. The way back from a menu takes off the last digit. */
record AmountPad(Books books, Movement.Direction direction, Participant player) {

    /** So many fit in a button's data, beside the taps before and after them. */
    private static final int MAX_TYPED = 9;

    /** The digits so far, with a full stop for the decimal mark. */
    Step<Tapped> after(String typed) {
        List<List<Step.Choice<Tapped>>> rows = new ArrayList<>();
        List<Step.Choice<Tapped>> last = new ArrayList<>();
        if (typed.length() < MAX_TYPED && !typed.matches("0|.*\\...")) {
            Stream.of("123", "456", "789").forEach(row -> rows.add(digits(typed, row)));
            last.addAll(digits(typed, "0"));
        }
        if (typed.matches("\\d+") && typed.length() < MAX_TYPED - 1) {
            last.add(0, new Step.Choice<>('p', localized("."), () -> after(typed + ".")));
        }
        confirmation(typed).ifPresent(last::add);
        rows.add(last);
        return new Step.Menu<>(
                WORDS.say("ask.amount." + Ids.of(direction), player.shown(), localized(typed + "…")),
                rows,
                OptionalInt.of(typed.length()));
    }

    /** Before the first digit, a cash-out can be of all that is on the table. */
    private Optional<Step.Choice<Tapped>> confirmation(String typed) {
        boolean isCashOut = direction == Movement.Direction.CASHOUT;
        if (typed.isEmpty()) {
            return isCashOut && books.onTable().isPositive()
                    ? Optional.of(entering('a', "button.rest", books.onTable()))
                    : Optional.empty();
        }
        Money amount = new Money(new BigDecimal(typed).movePointRight(2).longValueExact());
        return isCashOut || amount.isPositive()
                ? Optional.of(entering('k', "button.amount", amount))
                : Optional.empty();
    }

    private Step.Choice<Tapped> entering(char key, String label, Money amount) {
        return new Step.Choice<>(
                key,
                WORDS.say(label, books.money().of(amount)),
                () -> new Step.Enter<>(new Tapped.Move(new Movement(direction, player, amount))));
    }

    private List<Step.Choice<Tapped>> digits(String typed, String keys) {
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
