package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Amount;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Money;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an amount of chips exactly, or says why it cannot. */
final class Chips {
    /** A small coin as it is said: {@code 25c}, {@code 25 cents}, {@code 50 centesimi}. */
    static final Pattern CENTS = Pattern.compile("(?i)(\\d{1,2})(?:c|[ -]?(?:¢|cents?|centesimi))(?![\\p{L}\\d])");

    private Chips() {}

    /** The value of {@code chip:}. Empty unless it is an amount above zero. */
    static Optional<Money> smallest(Word typed) {
        Matcher cents = CENTS.matcher(typed.text());
        return (cents.matches()
                        ? Optional.of(Long.parseLong(cents.group(1)))
                        : Amount.of(typed).map(Amount::cents))
                .map(Money::new)
                .filter(Money::isPositive);
    }

    /** The owner is what the amount was typed for: a player's name, or {@code pot:}. */
    static Money read(Word typed, Text owner) {
        Optional<Amount> amount = Amount.of(typed);
        if (amount.isPresent()) {
            return new Money(amount.get().cents());
        }
        Text reason = WORDS.say(flaw(typed), owner, typed.quoted(), Amount.MAX_WHOLE);
        throw Refusal.of(CommonError.BAD_OPTION, typed.position(), reason).toException();
    }

    private static String flaw(Word typed) {
        if (typed.isEmpty()) {
            return "chips.missing";
        }
        if (typed.text().matches("-\\D?\\d.*")) {
            return "chips.negative";
        }
        return typed.text().matches("\\D?[\\d.,]{10,}\\D?") ? "chips.huge" : "chips.unreadable";
    }
}
