package dev.arbitro.game.poker.reading.scan;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.game.poker.rules.Money;

/** Chips or money, with the words that gave them. */
public record TypedAmount(Word word, Amount amount) {

    public Money money() {
        return new Money(amount.cents());
    }
}
