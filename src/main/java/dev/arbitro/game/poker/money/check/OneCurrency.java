package dev.arbitro.game.poker.money.check;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.money.MoneyWords;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.List;

/** A text's amounts are all in one currency. */
public final class OneCurrency {

    private OneCurrency() {}

    /** The format of the first sign among the terms, unless {@code given} has one already. */
    public static MoneyFormat of(List<Term> terms, MoneyFormat given) {
        String first = given.currency();
        for (Term term : terms) {
            String sign = term.as(Amount.class).map(Amount::currency).orElse("");
            if (first.isEmpty()) {
                first = sign;
            } else if (!sign.isEmpty() && !sign.equals(first)) {
                throw MoneyWords.refusal(
                                CommonError.CONTRADICTION,
                                term.word(),
                                "amount.currency",
                                term.word().quoted(),
                                first)
                        .withRepairs(() -> asSlang(term, given))
                        .toException();
            }
        }
        return new MoneyFormat(first);
    }

    /** "25 bucks" may be said of any money. */
    private static List<Fix> asSlang(Term term, MoneyFormat given) {
        Money amount = new Money(term.as(Amount.class).orElseThrow().cents());
        boolean isInWords = term.word().text().chars().anyMatch(Character::isLowerCase);
        return isInWords && !given.equals(MoneyFormat.PLAIN)
                ? List.of(Fix.choice(
                        given.of(amount),
                        Fix.replacing(term.word(), given.typed(amount)).line()))
                : List.of();
    }
}
