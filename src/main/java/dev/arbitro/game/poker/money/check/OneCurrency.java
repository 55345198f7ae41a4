package dev.arbitro.game.poker.money.check;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.money.MoneyWords;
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
                        .toException();
            }
        }
        return new MoneyFormat(first);
    }
}
