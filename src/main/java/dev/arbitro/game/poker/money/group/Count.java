package dev.arbitro.game.poker.money.group;

import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** How many buy-ins: {@code 2 rebuys}, {@code x2}, {@code twice}; or half of one. */
public record Count(int times, boolean isHalf) implements Meaning {

    public static final Count ONCE = new Count(1, false);

    private static final Set<MoneyWord> IN_WORDS = Set.of(MoneyWord.HALF, MoneyWord.ONCE, MoneyWord.TWICE);

    private static final int MAX = 9;

    /** Above this, the number in "5 rebuy" may be money. */
    private static final int MAX_SURE = 4;

    public List<Money> of(Money each) {
        return Collections.nCopies(times, isHalf ? new Money(each.cents() / 2) : each);
    }

    /** Takes a count, with the word for a buy-in if that follows it. */
    static Optional<Term> take(Terms terms) {
        return terms.attempt(() -> {
            Term first = terms.peek();
            boolean followsRebuy =
                    terms.previous().is(MoneyWord.REBUY) && terms.previous().end() + 1 == first.position();
            boolean isAdded = terms.take(Common.PLUS);
            boolean isCount = terms.take(Common.TIMES);
            Term number = terms.take();
            isCount |= !number.is(Amount.class) || (!Figure.isAt(terms, 1) && terms.take(Common.TIMES));
            Optional<Count> count = in(number);
            boolean isMore =
                    (MoneyWord.isAny(terms.peek(1), MoneyWord.INWARD) && terms.take(MoneyWord.MORE)) || isAdded;
            Term noun = terms.peek();
            if (count.isPresent() && isNoun(noun) && (isCount || count.get().times <= MAX_SURE || terms.either())) {
                terms.take();
                List<Meaning> more = isMore ? List.of(count.get(), MoneyWord.REBUY) : List.of(count.get());
                return Optional.of(new Term(terms.since(first), noun.meanings()).with(more));
            }
            // "Tom rebuy 2" may be two rebuys.
            isCount = isCount
                    || (followsRebuy
                            && count.filter(found -> found.times > 1 && found.times <= MAX_SURE)
                                    .isPresent()
                            && !terms.peek().is(Common.TIMES)
                            && terms.either());
            return isCount && !isMore ? count.map(found -> Term.of(terms.since(first), found)) : Optional.empty();
        });
    }

    /** A bare "in" is no noun: "5 in 20 out" has two amounts. */
    private static boolean isNoun(Term term) {
        return term.is(MoneyWord.REBUY)
                || (term.is(MoneyWord.IN) && term.word().lower().startsWith("buy"));
    }

    private static Optional<Count> in(Term number) {
        if (MoneyWord.isAny(number, IN_WORDS)) {
            return Optional.of(new Count(number.is(MoneyWord.TWICE) ? 2 : 1, number.is(MoneyWord.HALF)));
        }
        return Optional.of(new Count(number.count(), false)).filter(count -> count.times > 0 && count.times <= MAX);
    }
}
