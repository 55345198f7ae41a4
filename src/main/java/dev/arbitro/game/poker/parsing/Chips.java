package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Amount;
import dev.arbitro.core.text.Text;
import java.util.Optional;

/** Reads an amount of chips exactly, or says why it cannot. */
final class Chips {
    private Chips() {}

    /** The owner is what the amount was typed for: a player's name, or {@code pot:}. */
    static long read(Word typed, Text owner) {
        Optional<Amount> amount = Amount.of(typed);
        if (amount.filter(Amount::isWhole).isPresent()) {
            return amount.get().whole();
        }
        Text reason =
                WORDS.say(amount.isPresent() ? "chips.fraction" : flaw(typed), owner, typed.quoted(), Amount.MAX_WHOLE);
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
