package dev.arbitro.game.poker.money.group;

import static dev.arbitro.game.poker.money.MoneyWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An amount with its sign, or a sum such as {@code 20+20} or {@code 3x20}.
 *
 * @param parts without the sign
 */
public record Figure(Word word, Sign sign, List<Money> parts) implements Meaning {

    private static final int MAX_REPEATS = 50;

    public enum Sign {
        NONE,
        PLUS,
        MINUS,
        /** A minus with a space after it, which may only part a name from its amount. */
        DASH
    }

    public Money size() {
        return Money.sum(parts);
    }

    /** For where no loss can be meant. */
    public Money requireUnsigned() {
        if (sign == Sign.MINUS) {
            throw refusal(CommonError.BAD_OPTION, word, "amount.negative", word.quoted())
                    .toException();
        }
        return size();
    }

    /** Whether one begins so many terms ahead. */
    public static boolean isAt(Terms terms, int ahead) {
        return isAmount(terms.peek(signAt(terms, ahead) == Sign.NONE ? ahead : ahead + 1));
    }

    /** Takes the one that {@link #isAt} has found. */
    public static Figure take(Terms terms) {
        Term first = terms.peek();
        Sign sign = signAt(terms, 0);
        if (sign != Sign.NONE) {
            terms.take();
        }
        List<Money> parts = new ArrayList<>(product(terms));
        // "-20+5" is not a loss of 25.
        while (sign != Sign.MINUS && signAt(terms, 0) == Sign.PLUS && isAt(terms, 0) && !isRebuy(terms.peek(2))) {
            terms.take();
            parts.addAll(product(terms));
        }
        return new Figure(terms.since(first), sign, parts);
    }

    /** The same, with so many cents more. */
    Figure withCents(Term cents) {
        Money more = new Money(cents.as(Amount.class).orElseThrow().whole());
        return new Figure(word.through(cents.word()), sign, List.of(size().plus(more)));
    }

    /** The Italian "un" is an article, unless it counts rebuys. */
    static boolean isAmount(Term term) {
        return term.is(Amount.class) && !term.isIdle();
    }

    private static boolean isRebuy(Term term) {
        return term.is(MoneyWord.REBUY);
    }

    private static Sign signAt(Terms terms, int ahead) {
        Term term = terms.peek(ahead);
        if (term.is(Common.MINUS)) {
            return term.touches(terms.peek(ahead + 1)) ? Sign.MINUS : Sign.DASH;
        }
        return term.is(Common.PLUS) ? Sign.PLUS : Sign.NONE;
    }

    /** Of two amounts with a times sign between them, the smaller that can be a count is the count. */
    private static List<Money> product(Terms terms) {
        Amount one = terms.take(Amount.class).orElseThrow();
        if (terms.peek().is(Common.TIMES) && isAmount(terms.peek(1))) {
            Amount other = terms.peek(1).as(Amount.class).orElseThrow();
            Optional<Amount> count = Stream.of(one, other)
                    .filter(amount -> amount.isCount() && amount.whole() > 0 && amount.whole() <= MAX_REPEATS)
                    .min(Comparator.comparingLong(Amount::cents));
            if (count.isPresent()) {
                terms.take(2);
                Amount each = count.get().equals(one) ? other : one;
                return Collections.nCopies((int) count.get().whole(), new Money(each.cents()));
            }
        }
        return List.of(new Money(one.cents()));
    }
}
