package dev.arbitro.game.poker.ledger.reading;

import static dev.arbitro.game.poker.ledger.reading.LedgerReadingWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Clauses;
import dev.arbitro.game.poker.money.group.Dialect;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;
import java.util.Optional;

/** A {@code /ledger} text, grouped. */
sealed interface LedgerParts {

    /** A text that needs no books to be understood. */
    record Whole(LedgerOrder order) implements LedgerParts {}

    /** A question or a denial. It records nothing, and so it may have any words. */
    record Remark(Mood mood, List<Term> terms) implements LedgerParts {}

    /**
     * Buy-ins and cash-outs.
     *
     * @param terms all of them, for their currencies
     * @param readsTotals whether "in for 50" is all that a player has put in, and not what they add
     */
    record Entry(List<Term> terms, List<Clause> clauses, boolean locks, boolean readsTotals) implements LedgerParts {}

    static LedgerParts group(Terms terms, Dialect dialect) {
        References.takeGame(terms);
        List<Term> all = terms.rest();
        Optional<EntryWord> verb =
                all.stream().flatMap(term -> verbIn(term).stream()).findFirst();
        if (all.isEmpty()) {
            return new Whole(new LedgerOrder.Show(Optional.empty()));
        }
        Optional<Mood> remark = verb.equals(Optional.of(EntryWord.HISTORY)) ? Optional.empty() : remarkIn(terms, verb);
        if (remark.isPresent()) {
            return new Remark(remark.get(), terms.takeAll(term -> true));
        }
        if (verb.isPresent()) {
            return new Whole(plain(verb.get(), terms));
        }
        if (all.size() == 1 && (all.get(0).is(MoneyWord.REBUY) || all.get(0).is(MoneyWord.OUT))) {
            return new Whole(new LedgerOrder.Bare(terms.take().is(MoneyWord.OUT) ? Verb.CASHOUT : Verb.REBUY));
        }
        boolean locks = !terms.takeAll(term -> term.is(MoneyWord.LOCKED)).isEmpty();
        List<Clause> clauses = Clauses.in(terms, dialect);
        boolean readsTotals = clauses.stream().anyMatch(LedgerParts::mayGiveTotal) && !terms.either();
        return new Entry(all, clauses, locks, readsTotals);
    }

    /** "Tom is in for 50", "Tom 3 buy-ins" and "Tom in 40 out 55" may each restate what the ledger has. */
    static boolean mayGiveTotal(Clause clause) {
        return clause.deeds().stream()
                .limit(1)
                .anyMatch(first -> first.has(MoneyWord.IN)
                        && !first.has(MoneyWord.REBUY)
                        && !first.has(MoneyWord.MORE)
                        && (first.has(MoneyWord.SO_FAR) || first.count().isPresent() || clause.has(MoneyWord.OUT)));
    }

    /** {@code show Tom} asks about him. */
    private static Optional<Mood> remarkIn(Terms terms, Optional<EntryWord> verb) {
        if (verb.equals(Optional.of(EntryWord.SHOW)) && terms.rest().stream().anyMatch(LedgerParts::isKnownName)) {
            return Optional.of(Mood.QUESTION);
        }
        return Mood.asks(terms.input())
                ? Optional.of(Mood.QUESTION)
                : Optional.of(Mood.DENIAL).filter(unused -> denies(terms.rest()));
    }

    private static LedgerOrder plain(EntryWord verb, Terms terms) {
        int page = verb == EntryWord.HISTORY ? References.takePage(terms) : 1;
        terms.takeAll(term -> term.is(verb) || (term.is(EntryWord.GAME) && verb != EntryWord.UNDO));
        return switch (verb) {
            case HISTORY -> new LedgerOrder.ShowHistory(page);
            case END -> end(terms);
            case UNDO, CANCEL -> takingBack(verb == EntryWord.UNDO ? Verb.UNDO : Verb.CANCEL, terms);
            default -> new LedgerOrder.Show(Optional.empty());
        };
    }

    private static LedgerOrder end(Terms terms) {
        boolean spreads = !terms.takeAll(term -> term.is(MoneyWord.SPREAD)).isEmpty();
        Optional<Amount> agreed = spreads ? terms.take(Amount.class) : Optional.empty();
        return new LedgerOrder.End(spreads, agreed.map(amount -> new Money(amount.cents())));
    }

    /** No repair may drop a word here: "undo Tom" must not take back Bruno's entry, nor "cancel his rebuy" the night. */
    private static LedgerOrder takingBack(Verb verb, Terms terms) {
        terms.takeAll(term -> !term.isIdle()).stream()
                .map(Term::word)
                .reduce(Word::through)
                .ifPresent(rest ->
                        terms.fault(refusal(CommonError.BAD_OPTION, rest, "alone." + Ids.of(verb), rest.quoted())
                                .withExample("/ledger history")));
        return new LedgerOrder.Bare(verb);
    }

    /** One verb, denied, and no amount. Any other negation is left, and so refused. */
    private static boolean denies(List<Term> terms) {
        List<Term> words = terms.stream()
                .filter(term -> !term.is(Name.class) || term.meanings().size() > 1)
                .toList();
        List<Term> verbs = words.stream()
                .filter(term -> MoneyWord.isVerb(term) || verbIn(term).isPresent())
                .toList();
        int verb = verbs.size() == 1 ? words.indexOf(verbs.get(0)) : 0;
        int denial = verb > 1 && words.get(verb - 1).is(MoneyWord.MORE) ? verb - 2 : verb - 1;
        return denial >= 0
                && (words.get(denial).is(Common.NOT) || words.get(denial).is(Common.NOBODY))
                && words.stream()
                        .noneMatch(term -> term.is(Amount.class) || term.is(Common.EXCEPT) || term.is(Common.COMMA));
    }

    private static Optional<EntryWord> verbIn(Term term) {
        return term.as(EntryWord.class)
                .filter(word -> word != EntryWord.GAME && word != EntryWord.PAGE && !isKnownName(term));
    }

    private static boolean isKnownName(Term term) {
        return term.as(Name.class).filter(Name::isKnown).isPresent();
    }
}
