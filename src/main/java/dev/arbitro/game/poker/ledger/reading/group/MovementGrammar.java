package dev.arbitro.game.poker.ledger.reading.group;

import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.game.poker.ledger.reading.group.LedgerParts.Movements.Stack;
import dev.arbitro.game.poker.ledger.reading.scan.LedgerWord;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Clauses;
import dev.arbitro.game.poker.money.group.Dialect;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes a line's blinds, bank and rate, and leaves the rest to the {@link Clauses} of buy-ins and cash-outs. */
public final class MovementGrammar {

    private final Terms terms;
    private final List<Term> all;

    MovementGrammar(Terms terms) {
        this.terms = terms;
        this.all = terms.rest();
    }

    /** "Tom is in for 50", "Tom 3 buy-ins" and "Tom in 40 out 55" may each restate what the ledger has. */
    public static boolean mayGiveTotal(Clause clause) {
        return clause.deeds().stream()
                .limit(1)
                .anyMatch(first -> first.has(MoneyWord.IN)
                        && !first.has(MoneyWord.REBUY)
                        && !first.has(MoneyWord.MORE)
                        && (first.has(LedgerWord.SO_FAR) || first.count().isPresent() || clause.has(MoneyWord.OUT)));
    }

    LedgerParts parts(Dialect dialect) {
        terms.each(() -> terms.tries(this::blinds));
        if (terms.rest().size() < all.size() && terms.rest().stream().allMatch(Term::isIdle)) {
            return new LedgerParts.Remark(Mood.STATEMENT, all);
        }
        boolean locks = !terms.takeAll(term -> term.is(LedgerWord.LOCKED)).isEmpty();
        List<Term> banks = new ArrayList<>();
        terms.each(() -> terms.attempt(this::bank).ifPresent(banks::add));
        List<Term> payees = new ArrayList<>();
        terms.each(() -> terms.attempt(this::payee).ifPresent(payees::add));
        List<Stack> stacks = stacks(dialect);
        List<Clause> clauses = Clauses.in(terms, dialect);
        boolean readsTotals = clauses.stream().anyMatch(MovementGrammar::mayGiveTotal) && !terms.either();
        return new LedgerParts.Movements(all, clauses, banks, payees, stacks, locks, readsTotals);
    }

    /** "Blinds 1/2" and "1/2 blinds" move no money. "100 blinds" would, so it takes both figures. */
    private boolean blinds() {
        boolean isNamed = terms.take(LedgerWord.BLINDS);
        return terms.take(Amount.class).isPresent()
                && (terms.take(Common.SLASH) || terms.take(Common.MINUS))
                && terms.take(Amount.class).isPresent()
                && (terms.take(LedgerWord.BLINDS) || isNamed);
    }

    /** The term after "bank", or before it in "Anna is the bank". */
    private Optional<Term> bank() {
        boolean opensClause =
                terms.peek().equals(all.get(0)) || terms.previous().is(Common.COMMA);
        Term first = terms.take();
        // The scanner does not tell the "è" of "il banco è Carla" from "e".
        if (terms.peek().word().lower().equals("è")) {
            terms.take();
        }
        Term second = terms.take();
        if (first.is(LedgerWord.BANK) && !PlayerTerms.isPlayer(first)) {
            return Optional.of(second).filter(PlayerTerms::mayBePlayer);
        }
        return Optional.of(first)
                .filter(name -> opensClause && second.is(LedgerWord.BANK) && PlayerTerms.mayBePlayer(name));
    }

    /** The second name of "Ben rebuys and paid Anna" has no part of its own. */
    private Optional<Term> payee() {
        boolean isDue = terms.previous().is(MoneyWord.PAID)
                && all.stream().limit(all.indexOf(terms.peek())).anyMatch(PlayerTerms::isPlayer);
        return Optional.of(terms.take()).filter(name -> isDue && PlayerTerms.isKnown(name) && !terms.hasNext());
    }

    private List<Stack> stacks(Dialect dialect) {
        List<Stack> stacks = new ArrayList<>();
        boolean hasVerb = all.stream().anyMatch(MoneyWord::isVerb);
        boolean buysIn = hasVerb
                ? all.stream().anyMatch(term -> MoneyWord.isAny(term, MoneyWord.INWARD))
                : dialect == Dialect.OPENING;
        boolean isAlone = !hasVerb && terms.rest().stream().noneMatch(PlayerTerms::mayBePlayer);
        if (buysIn || isAlone) {
            terms.each(() -> terms.attempt(() -> stack(isAlone)).ifPresent(stacks::add));
        }
        if (isAlone && stacks.size() == 1) {
            terms.takeAll(term -> term.is(MoneyWord.NEUTRAL)
                    || stacks.get(0).price().filter(term::is).isPresent());
        }
        return stacks;
    }

    /** Chips with no amount beside them, as in {@code rebuy Anna 2000 chips}, are the buy-in itself. */
    private Optional<Stack> stack(boolean isAlone) {
        Term first = terms.take();
        Term second = terms.take();
        Term next = terms.peek();
        boolean isOption = first.is(MoneyWord.CHIPS);
        boolean isUnit = second.is(MoneyWord.CHIPS) || second.is(MoneyWord.IN_CHIPS);
        boolean nextIsChips = next.count() >= 0 && (second.isKey() || next.position() == second.end() + 1);
        // "Each chip is worth 0.25"
        Term chips = isOption
                ? second
                : first.is(Common.EACH) && isAlone && next.is(Amount.class)
                        ? Term.of(first.word(), new Amount(100, ""))
                        : first;
        if (chips.count() <= 0 || !(isOption || (isUnit && !nextIsChips))) {
            return Optional.empty();
        }
        Optional<Amount> price = all.subList(0, all.indexOf(first)).stream()
                .filter(term -> !term.isIdle()
                        && !term.is(Common.EACH)
                        && !term.is(MoneyWord.PAID)
                        && !term.is(MoneyWord.NEUTRAL))
                .reduce((earlier, later) -> later)
                .flatMap(term -> term.as(Amount.class))
                .or(() -> next.as(Amount.class));
        boolean hasOtherAmount = terms.rest().stream().anyMatch(term -> term.is(Amount.class));
        return chips.as(Amount.class)
                .filter(unused -> price.isPresent() || isAlone || (isOption && hasOtherAmount))
                .map(count -> new Stack(first.word().through(second.word()), count.whole(), price, isOption));
    }
}
