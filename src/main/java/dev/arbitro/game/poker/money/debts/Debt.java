package dev.arbitro.game.poker.money.debts;

import static dev.arbitro.game.poker.money.MoneyWords.WORDS;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;

/** An amount that one player owes another, or has paid them. */
public record Debt(Participant from, Participant to, Money amount, MoneyFormat money) {

    public Debt withAmount(Money other) {
        return new Debt(from, to, other, money);
    }

    public Debt reversed() {
        return new Debt(to, from, amount, money);
    }

    public boolean hasPairOf(Debt other) {
        return from.id().equals(other.from.id()) && to.id().equals(other.to.id());
    }

    /** The arguments of the sentence are the payer, the amount and the payee. */
    public Text wordedAs(String key) {
        return WORDS.say(key, from.shown(), money.of(amount), to.shown());
    }
}
