package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.text.Clip;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.reading.group.Asides;
import dev.arbitro.game.poker.ledger.reading.group.PlayerTerms;
import dev.arbitro.game.poker.ledger.reading.scan.AsideWord;
import dev.arbitro.game.poker.money.check.OneCurrency;
import dev.arbitro.game.poker.money.group.Figure;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code expense Carla 30 pizza for Anna and Bruno} in any order, and {@code Carla lent Bruno 10}. */
final class ExpenseParts implements LedgerParts {

    private static final int MAX_LABEL_LENGTH = 40;

    private final Terms terms;
    private final List<Term> all;
    private final Term verb;
    private final List<Term> payers = new ArrayList<>();
    private final List<Term> sharers = new ArrayList<>();
    private final List<Term> excepted = new ArrayList<>();
    private final List<Figure> figures = new ArrayList<>();
    private final List<Term> label = new ArrayList<>();

    /** Where the next name goes. */
    private List<Term> names = payers;

    private ExpenseParts(Terms terms) {
        this.terms = terms;
        this.all = terms.rest();
        boolean hasOwnVerb = Asides.verbIn(all).isPresent();
        this.verb = terms.takeAll(
                        term -> hasOwnVerb ? Asides.verbIn(List.of(term)).isPresent() : term.is(MoneyWord.PAID))
                .get(0);
    }

    static ExpenseParts group(Terms terms) {
        ExpenseParts parts = new ExpenseParts(terms);
        terms.each(parts.isLoan() ? parts::nextOfLoan : parts::nextOfExpense);
        return parts;
    }

    private void nextOfExpense() {
        Term term = terms.peek();
        if (PlayerTerms.isPlayer(term)) {
            names.add(terms.take());
        } else if (terms.take(AsideWord.FOR)) {
            names = sharers;
        } else if (PlayerTerms.isPlayer(terms.peek(1)) && (term.is(Common.EXCEPT) || term.is(Common.NOT))) {
            terms.take();
            names = excepted;
        } else if (Figure.isAt(terms, 0)) {
            figures.add(Figure.take(terms));
        } else if (term.is(Common.EVERYONE)
                ? names.isEmpty() && !payers.isEmpty()
                : term.is(Common.ONLY) && !sharers.isEmpty()) {
            terms.take();
        } else if (isLabel(term)) {
            label.add(terms.take());
            // In "30 for pizza, Carla", she is no sharer.
            names = names.isEmpty() ? payers : names;
        }
    }

    /** A label is any words but those that could change who pays how much. */
    private static boolean isLabel(Term term) {
        return term.meanings().stream().noneMatch(meaning -> meaning instanceof Common || meaning instanceof Amount)
                && !term.isIdle()
                && !MoneyWord.isAny(term, Set.of(MoneyWord.TELLTALE, MoneyWord.REBUY, MoneyWord.BUST, MoneyWord.HEDGE));
    }

    /** The lender comes first and the borrower second, or the other way round for "borrowed". */
    private void nextOfLoan() {
        Term term = terms.peek();
        if (Figure.isAt(terms, 0)) {
            figures.add(Figure.take(terms));
        } else if (PlayerTerms.isPlayer(term)
                || (term.is(Name.class)
                        && Character.isUpperCase(term.word().text().charAt(0)))) {
            boolean isBorrower = !terms.previous().is(AsideWord.FROM)
                    && (terms.previous().is(AsideWord.TO)
                            || (verb.is(AsideWord.BORROWED) ? sharers.isEmpty() : !payers.isEmpty()));
            (isBorrower ? sharers : payers).add(terms.take());
        } else {
            terms.take(AsideWord.FROM);
        }
    }

    private boolean isLoan() {
        return !verb.is(AsideWord.EXPENSE) && !verb.is(MoneyWord.PAID);
    }

    boolean isWhole() {
        return !payers.isEmpty() && !figures.isEmpty();
    }

    @Override
    public LedgerOrder check(Night night) {
        if (night.books().accounts().isEmpty()) {
            throw night.stranger(verb.word()).toException();
        }
        boolean isLoan = isLoan();
        if (payers.isEmpty() && !isLoan) {
            throw noPayer(night).toException();
        }
        if (payers.size() != 1
                || figures.size() != 1
                || !figures.get(0).requireUnsigned().isPositive()
                || (isLoan ? sharers.size() != 1 : !sharers.isEmpty() && !excepted.isEmpty())) {
            throw night.missing(CommonError.BAD_OPTION, isLoan ? "loan.parts" : "expense.parts")
                    .withExample(isLoan ? "/ledger Carla lent Bruno 10" : "/ledger expense Carla 30 pizza")
                    .toException();
        }
        Participant payer = night.party(payers.get(0));
        List<Participant> named = (sharers.isEmpty() ? excepted : sharers)
                .stream().map(night::seated).distinct().toList();
        if (!sharers.isEmpty() && named.equals(List.of(payer))) {
            throw ChatPlayers.twice(sharers.get(0).word(), payer).toException();
        }
        return new LedgerOrder.Enter(new LedgerEntry.Expense(
                payer,
                figures.get(0).size(),
                new Act.Who(named, sharers.isEmpty()),
                label(night),
                OneCurrency.of(all, night.books().money())));
    }

    /** A word that stands among the sharers, or is a slip for a player, is no label. */
    private String label(Night night) {
        for (Term word : label) {
            int index = all.indexOf(word);
            Term before = all.get(Math.max(0, index - 1));
            boolean isCapitalised = Character.isUpperCase(word.word().text().charAt(0));
            boolean followsFor =
                    all.subList(0, index).stream().anyMatch(term -> term.is(AsideWord.FOR) || excepted.contains(term));
            boolean isDue = before.is(AsideWord.FOR)
                    || before.is(Common.AND)
                    || before.is(Common.COMMA)
                    || PlayerTerms.isPlayer(before);
            if (followsFor
                    && isDue
                    && (isCapitalised
                            || before.isKey()
                            || (before.is(Common.AND) && PlayerTerms.isPlayer(all.get(Math.max(0, index - 2))))
                            || night.namesNear(word.word()).findAny().isPresent())) {
                throw night.stranger(word.word()).toException();
            }
        }
        List<Word> runs = new ArrayList<>();
        for (Term word : label) {
            int last = runs.size() - 1;
            boolean goesOn = last >= 0
                    && all.stream()
                            .filter(term -> term.position() >= runs.get(last).end() && term.end() <= word.position())
                            .allMatch(term -> term.is(Common.AND));
            runs.add(goesOn ? runs.remove(last).through(word.word()) : word.word());
        }
        return Clip.to(
                MAX_LABEL_LENGTH,
                night.request().withDisplayNames(runs.stream().map(Word::text).collect(Collectors.joining(" "))));
    }

    /** A capitalised word of the label may be a slip for a player, or somebody who does not play. */
    private Refusal noPayer(Night night) {
        Optional<Word> doubtful = label.stream()
                .map(Term::word)
                .filter(word -> Character.isUpperCase(word.text().charAt(0)))
                .findFirst();
        if (doubtful.filter(word -> night.namesNear(word).findAny().isPresent()).isPresent()) {
            return night.stranger(doubtful.orElseThrow());
        }
        return night.missing(ScoreError.BAD_PLAYER, "expense.payer")
                .withRepairs(() -> doubtful.stream()
                        .map(word -> Fix.choice(
                                word.quoted(),
                                Fix.replacing(word, NameFinder.quoted(word.text()))
                                        .line()))
                        .toList())
                .withRepairs(() -> Night.choices(
                        night.books().players(),
                        name -> night.input().replacing(verb.word(), verb.word().text() + " " + name)));
    }
}
