package dev.arbitro.game.poker.ledger.reading.group;

import static dev.arbitro.game.poker.ledger.reading.group.PlayerTerms.isKnown;

import dev.arbitro.core.Request;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.reading.group.Grammar;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.ledger.reading.query.LedgerOrder;
import dev.arbitro.game.poker.ledger.reading.scan.LedgerWord;
import dev.arbitro.game.poker.ledger.reading.scan.asides.AsideWord;
import dev.arbitro.game.poker.money.group.Dialect;
import dev.arbitro.game.poker.money.group.NetsParts;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Finds what a {@code /ledger} text is about, and has the grammar for that take it. */
public record LedgerGrammar(Dialect dialect, Request request) implements Grammar<LedgerParts> {

    @Override
    public LedgerParts group(Terms terms) {
        References.takeGame(terms);
        List<Term> all = terms.rest();
        // "Finished" ends the night, unless somebody has finished.
        boolean hasPlayer = all.stream().anyMatch(PlayerTerms::isKnown);
        Optional<EntryWord> verb = all.stream()
                .filter(term -> !(hasPlayer && term.is(MoneyWord.OUT)))
                .flatMap(term -> verbIn(term).stream())
                .reduce((first, later) -> first == EntryWord.SHOW && later == EntryWord.HISTORY ? later : first);
        Optional<Term> aside =
                AsideWord.verbIn(all.stream().filter(term -> !isKnown(term)).toList());
        boolean asks = Mood.asks(terms.input());
        if (all.isEmpty()) {
            return plain(EntryWord.SHOW, terms);
        }
        if ((asks && isAboutPaying(all))
                || aside.filter(term -> term.is(AsideWord.DEBTS)).isPresent()) {
            return debtors(terms, asks);
        }
        // "show Tom" asks about him.
        boolean isQuestion = asks
                || (verb.equals(Optional.of(EntryWord.SHOW))
                        && (hasPlayer || all.stream().anyMatch(MoneyWord::isVerb)));
        if ((isQuestion || denies(all)) && !verb.equals(Optional.of(EntryWord.HISTORY))) {
            return new LedgerParts.Remark(isQuestion ? Mood.QUESTION : Mood.DENIAL, terms.takeAll(term -> true));
        }
        if (verb.isPresent()
                && (aside.filter(AsideWord::isSureVerb).isEmpty()
                        || verbIn(all.get(0)).isPresent())) {
            return plain(verb.get(), terms);
        }
        Optional<Verb> bare = LedgerWord.verbOf(all.get(0)).filter(alone -> all.size() == 1 && alone.opensMenu());
        if (bare.isPresent()) {
            terms.take();
            return new LedgerParts.Whole(new LedgerOrder.Bare(bare.get()));
        }
        if (aside.isPresent()) {
            return aside.get().is(AsideWord.RESULT) ? result(terms) : new OutlayGrammar(terms, aside.get()).parts();
        }
        return OutlayGrammar.purchase(terms).orElseGet(() -> new MovementGrammar(terms).parts(dialect));
    }

    private static boolean isAboutPaying(List<Term> terms) {
        return terms.stream().anyMatch(term -> term.is(AsideWord.PAYS) || term.is(MoneyWord.PAID))
                && terms.stream()
                        .noneMatch(term -> MoneyWord.isAny(term, MoneyWord.INWARD)
                                || (term.is(MoneyWord.OUT) && !term.is(MoneyWord.REMAINS)));
    }

    /** A phrase such as "who owes" is a question with no question mark. */
    private static LedgerParts debtors(Terms terms, boolean asks) {
        List<Term> named = terms.takeAll(PlayerTerms::isPlayer);
        boolean isQuestion = asks
                || terms.rest().stream().anyMatch(term -> term.word().text().contains(" "));
        terms.takeAll(term -> isQuestion || term.is(AsideWord.DEBTS) || term.is(EntryWord.SHOW));
        return new LedgerParts.Debtors(named, isQuestion);
    }

    private LedgerParts result(Terms terms) {
        terms.takeAll(term -> term.is(AsideWord.RESULT) || term.is(AsideWord.FOR));
        boolean isAgain = !terms.takeAll(term -> term.is(LedgerWord.AGAIN)).isEmpty();
        Optional<LocalDate> day = new Dates(terms, request).takeDay();
        return new LedgerParts.Result(NetsParts.group(terms), day, isAgain);
    }

    private static LedgerParts plain(EntryWord verb, Terms terms) {
        int page = verb == EntryWord.HISTORY ? References.takePage(terms) : 1;
        terms.takeAll(term -> term.is(verb)
                || (term.is(EntryWord.SHOW) && verb == EntryWord.HISTORY)
                || term.is(verb == EntryWord.UNDO ? LedgerWord.WAS : EntryWord.GAME));
        return switch (verb) {
            case HISTORY -> new LedgerParts.Whole(new LedgerOrder.ShowHistory(page));
            case END -> new LedgerParts.Whole(end(terms));
            // No repair may drop a word here: "undo Tom" must not take back Bruno's entry, nor "cancel his rebuy" the
            // night.
            case UNDO, CANCEL ->
                new LedgerParts.TakeBack(
                        verb == EntryWord.UNDO ? Verb.UNDO : Verb.CANCEL, terms.takeAll(term -> !term.isIdle()));
            default -> new LedgerParts.Whole(new LedgerOrder.Show(Optional.empty()));
        };
    }

    private static LedgerOrder end(Terms terms) {
        boolean spreads = !terms.takeAll(term -> term.is(MoneyWord.SPREAD)).isEmpty();
        // "Everyone's out, settle up" gives a reason, which the books will bear out or not.
        terms.tries(() -> terms.take(Common.EVERYONE) && terms.take(MoneyWord.OUT));
        Optional<Amount> agreed = spreads ? terms.take(Amount.class) : Optional.empty();
        return new LedgerOrder.End(spreads, agreed.map(amount -> new Money(amount.cents())));
    }

    /** One verb, denied, and no amount. Any other negation is left, and so refused. */
    private static boolean denies(List<Term> terms) {
        List<Term> words = terms.stream()
                .filter(term -> !term.is(Name.class) || term.meanings().size() > 1)
                .filter(term -> !term.is(LedgerWord.WAS) && !term.is(MoneyWord.MORE))
                .toList();
        List<Term> verbs = words.stream()
                .filter(term -> MoneyWord.isVerb(term)
                        || term.is(MoneyWord.PAID)
                        || verbIn(term).isPresent())
                .toList();
        int denial = verbs.size() == 1 ? words.indexOf(verbs.get(0)) - 1 : -1;
        return denial >= 0
                && (words.get(denial).is(Common.NOT) || words.get(denial).is(Common.NOBODY))
                && words.stream()
                        .noneMatch(term -> term.is(Amount.class) || term.is(Common.EXCEPT) || term.is(Common.COMMA));
    }

    private static Optional<EntryWord> verbIn(Term term) {
        return term.as(EntryWord.class)
                .filter(word -> word != EntryWord.GAME && word != EntryWord.PAGE && !isKnown(term));
    }
}
