package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Misfit;
import dev.arbitro.game.poker.money.check.OneCurrency;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Clauses;
import dev.arbitro.game.poker.money.group.Dialect;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.List;

/**
 * Buy-ins and cash-outs.
 *
 * @param terms all of them, for their currencies
 * @param readsTotals whether "in for 50" is all that a player has put in, and not what they add
 */
record MovementParts(List<Term> terms, List<Clause> clauses, HouseParts house, boolean locks, boolean readsTotals)
        implements LedgerParts {

    static MovementParts group(Terms terms, Dialect dialect) {
        List<Term> all = terms.rest();
        boolean locks = !terms.takeAll(term -> term.is(MoneyWord.LOCKED)).isEmpty();
        HouseParts house = HouseParts.group(terms);
        List<Clause> clauses = Clauses.in(terms, dialect);
        boolean readsTotals = clauses.stream().anyMatch(ClauseActs::mayGiveTotal) && !terms.either();
        return new MovementParts(all, clauses, house, locks, readsTotals);
    }

    @Override
    public LedgerOrder check(Night night) {
        MoneyFormat money = OneCurrency.of(terms, night.books().money());
        List<ClauseActs.Said> said =
                clauses.isEmpty() && !house.isEmpty() ? List.of() : new ClauseActs(clauses, readsTotals, night).all();
        LedgerEntry.House set =
                house.check(night, said.stream().map(ClauseActs.Said::act).toList());
        Books books = night.books().with(set, money);
        List<Act> acts = new ArrayList<>();
        for (ClauseActs.Said one : new ChipsOrMoney(books, night.input()).decided(said)) {
            books = books.after(new ActCheck(one, books, night).movements());
            acts.add(one.act());
        }
        try {
            return new LedgerOrder.Enter(
                    new LedgerEntry.Movements(acts, List.of(), set, money, locks).playedOn(night.books()));
        } catch (Misfit misfit) {
            throw misfit.refusal(money).at(night.input().end()).toException();
        }
    }
}
