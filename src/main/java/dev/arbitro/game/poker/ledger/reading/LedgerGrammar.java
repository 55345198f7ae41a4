package dev.arbitro.game.poker.ledger.reading;

import static dev.arbitro.game.poker.ledger.reading.LedgerReadingWords.WORDS;
import static dev.arbitro.game.poker.ledger.reading.LedgerReadingWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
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
import dev.arbitro.game.poker.ledger.reading.group.Asides;
import dev.arbitro.game.poker.ledger.reading.scan.AsideWord;
import dev.arbitro.game.poker.money.group.Dialect;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what a {@code /ledger} text is about, and has the grammar for that take it. */
final class LedgerGrammar {

    private LedgerGrammar() {}

    static LedgerParts group(Terms terms, Dialect dialect, Request request) {
        References.takeGame(terms);
        List<Term> all = terms.rest();
        if (all.isEmpty()) {
            return new LedgerParts.Whole(new LedgerOrder.Show(Optional.empty()));
        }
        Optional<EntryWord> verb =
                all.stream().flatMap(term -> verbIn(term).stream()).findFirst();
        Optional<AsideWord> aside = Asides.verbIn(all);
        boolean asksWhoPays = Mood.asks(terms.input())
                && all.stream().anyMatch(term -> term.is(AsideWord.PAYS) || term.is(MoneyWord.PAID))
                && all.stream().noneMatch(term -> MoneyWord.isAny(term, MoneyWord.INWARD) || term.is(MoneyWord.OUT));
        if (asksWhoPays || aside.equals(Optional.of(AsideWord.DEBTS))) {
            return PaymentParts.debts(terms);
        }
        Optional<Mood> remark = verb.equals(Optional.of(EntryWord.HISTORY)) ? Optional.empty() : remarkIn(terms, verb);
        if (remark.isPresent()) {
            return new RemarkParts(remark.get(), terms.takeAll(term -> true));
        }
        if (verb.isPresent() && (aside.isEmpty() || verbIn(all.get(0)).isPresent())) {
            return plain(verb.get(), terms);
        }
        Optional<Verb> bare = all.size() == 1 ? Clues.verbOf(all.get(0)) : Optional.empty();
        if (bare.filter(Verb::opensMenu).isPresent()) {
            terms.take();
            return new LedgerParts.Whole(new LedgerOrder.Bare(bare.get()));
        }
        if (aside.isPresent()) {
            return aside.get() == AsideWord.RESULT ? ResultParts.group(terms, request) : ExpenseParts.group(terms);
        }
        if (Asides.isPayment(all)) {
            return isForEveryone(all) ? ExpenseParts.group(terms) : PaymentParts.group(terms);
        }
        return purchase(all)
                .or(() -> worthOrCount(all))
                .map(question -> asking(question, terms))
                .orElseGet(() -> MovementParts.group(terms, dialect));
    }

    /** "Paid 30 for pizza for everyone" says what for and for whom, as no payment of a debt does. */
    private static boolean isForEveryone(List<Term> terms) {
        return terms.get(terms.size() - 1).is(Common.EVERYONE)
                && terms.stream().filter(term -> term.is(AsideWord.FOR)).count() == 2;
    }

    /** In "Carla bought pizza for 30", what she bought is no word to drop. */
    private static Optional<Refusal> purchase(List<Term> terms) {
        return IntStream.range(1, terms.size())
                .filter(index -> terms.get(index - 1).is(MoneyWord.BUYS) && isGoods(terms.get(index)))
                .mapToObj(index -> PaymentParts.orExpense(terms.get(index - 1).word(), "bought.or-expense"))
                .findFirst();
    }

    private static Optional<Refusal> worthOrCount(List<Term> terms) {
        return terms.stream()
                .filter(term -> term.is(MoneyWord.IN_CHIPS))
                .map(Term::word)
                .findFirst()
                .map(unit -> refusal(CommonError.AMBIGUOUS, unit, "chips.or-worth")
                        .withRepair(() -> Fix.choice(
                                WORDS.say("button.money"), Fix.dropping(unit).line()))
                        .withRepair(() -> Fix.choice(
                                WORDS.say("button.count"),
                                Fix.replacing(unit, "chips").line())));
    }

    /** The rest of the line is read once the question is answered. */
    private static LedgerParts asking(Refusal question, Terms terms) {
        terms.takeAll(term -> true);
        return night -> {
            throw question.toException();
        };
    }

    private static boolean isGoods(Term term) {
        return Character.isLowerCase(term.word().text().charAt(0))
                && term.meanings().stream().allMatch(meaning -> meaning instanceof Name name && !name.isKnown());
    }

    /** {@code show Tom} asks about him. */
    private static Optional<Mood> remarkIn(Terms terms, Optional<EntryWord> verb) {
        if (verb.equals(Optional.of(EntryWord.SHOW)) && terms.rest().stream().anyMatch(LedgerGrammar::isKnownName)) {
            return Optional.of(Mood.QUESTION);
        }
        return Mood.asks(terms.input())
                ? Optional.of(Mood.QUESTION)
                : Optional.of(Mood.DENIAL).filter(unused -> denies(terms.rest()));
    }

    private static LedgerParts plain(EntryWord verb, Terms terms) {
        int page = verb == EntryWord.HISTORY ? References.takePage(terms) : 1;
        terms.takeAll(term -> term.is(verb) || (term.is(EntryWord.GAME) && verb != EntryWord.UNDO));
        return switch (verb) {
            case HISTORY -> new LedgerParts.Whole(new LedgerOrder.ShowHistory(page));
            case END -> new LedgerParts.Whole(end(terms));
            case UNDO, CANCEL -> takingBack(verb == EntryWord.UNDO ? Verb.UNDO : Verb.CANCEL, terms);
            default -> new LedgerParts.Whole(new LedgerOrder.Show(Optional.empty()));
        };
    }

    private static LedgerOrder end(Terms terms) {
        boolean spreads = !terms.takeAll(term -> term.is(MoneyWord.SPREAD)).isEmpty();
        Optional<Amount> agreed = spreads ? terms.take(Amount.class) : Optional.empty();
        return new LedgerOrder.End(spreads, agreed.map(amount -> new Money(amount.cents())));
    }

    /** No repair may drop a word here: "undo Tom" must not take back Bruno's entry, nor "cancel his rebuy" the night. */
    private static LedgerParts takingBack(Verb verb, Terms terms) {
        List<Term> words = terms.takeAll(term -> !term.isIdle());
        if (words.isEmpty()) {
            return new LedgerParts.Whole(new LedgerOrder.Bare(verb));
        }
        Word rest = words.get(0).word().through(words.get(words.size() - 1).word());
        return night -> Clues.in(words, night)
                .filter(clues -> !clues.players().isEmpty()
                        || clues.kind().isPresent()
                        || !clues.marks().isEmpty())
                .map(LedgerOrder.TakeBack::new)
                .orElseThrow(() -> refusal(CommonError.BAD_OPTION, rest, "alone." + Ids.of(verb), rest.quoted())
                        .withExample("/ledger history")
                        .toException());
    }

    /** One verb, denied, and no amount. Any other negation is left, and so refused. */
    private static boolean denies(List<Term> terms) {
        List<Term> words = terms.stream()
                .filter(term -> !term.is(Name.class) || term.meanings().size() > 1)
                .toList();
        List<Term> verbs = words.stream()
                .filter(term -> MoneyWord.isVerb(term)
                        || term.is(MoneyWord.PAID)
                        || verbIn(term).isPresent())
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
