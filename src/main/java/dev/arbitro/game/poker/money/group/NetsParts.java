package dev.arbitro.game.poker.money.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A list of wins and losses, grouped.
 *
 * @param terms all of them, for their currencies
 * @param stake what everyone bought in for, as in {@code buy in 20 each, Tom 45 Sara 15}
 */
public record NetsParts(List<Term> terms, Optional<Word> spread, Optional<Figure> stake, List<Clause> clauses) {

    public static NetsParts group(Terms terms) {
        List<Term> all = terms.rest();
        Optional<Word> spread = terms.takeAll(term -> term.is(MoneyWord.SPREAD)).stream()
                .map(Term::word)
                .findFirst();
        List<Figure> stakes = new ArrayList<>();
        terms.each(() -> terms.attempt(() -> stakes.isEmpty() ? stake(terms, all) : Optional.empty())
                .ifPresent(stakes::add));
        return new NetsParts(all, spread, stakes.stream().findFirst(), Clauses.in(terms, Dialect.RESULTS));
    }

    /** A buy-in that follows no name, and is for "everyone" or "each", or opens the line and ends in a comma. */
    private static Optional<Figure> stake(Terms terms, List<Term> all) {
        boolean opensLine = terms.peek().equals(all.get(0));
        if (!opensLine && terms.previous().is(Name.class)) {
            return Optional.empty();
        }
        boolean isForAll = terms.take(Common.EVERYONE);
        boolean hasVerb = takeBuyIn(terms);
        if (!Figure.isAt(terms, 0) || !(hasVerb || isForAll || opensLine)) {
            return Optional.empty();
        }
        Figure figure = Figure.take(terms);
        isForAll |= terms.take(Common.EACH);
        hasVerb = hasVerb || takeBuyIn(terms);
        isForAll |= terms.take(Common.EACH);
        boolean standsApart =
                opensLine && (terms.peek().is(Common.COMMA) || terms.previous().isKey());
        boolean isStake = hasVerb ? isForAll || standsApart : isForAll && standsApart;
        return isStake && figure.sign() == Figure.Sign.NONE ? Optional.of(figure) : Optional.empty();
    }

    private static boolean takeBuyIn(Terms terms) {
        return terms.take(MoneyWord.IN) || terms.take(MoneyWord.STAKE);
    }
}
