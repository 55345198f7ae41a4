package dev.arbitro.game.poker.ledger.reading;

import static dev.arbitro.game.poker.ledger.reading.LedgerReadingWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.game.poker.ledger.reading.group.PlayerTerms;
import dev.arbitro.game.poker.ledger.reading.scan.AsideWord;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * {@code paid Bruno Anna 20}, in any order. The payer comes first, unless "to" says otherwise.
 *
 * @param mayBeExpense whether it says what the money was for, as "Carla paid 30 for the pizza" does
 */
record PaymentParts(Word verb, List<Term> payers, List<Term> payees, Optional<Amount> amount, boolean mayBeExpense)
        implements LedgerParts {

    /** {@code debts}, {@code debts Anna}; or a question, which may have any words. */
    static LedgerParts debts(Terms terms) {
        List<Term> named = terms.takeAll(PlayerTerms::isPlayer);
        boolean isQuestion = Mood.asks(terms.input())
                || terms.rest().stream().anyMatch(term -> term.word().text().contains(" "));
        terms.takeAll(term -> isQuestion || term.is(AsideWord.DEBTS) || term.is(EntryWord.SHOW));
        return new Debtors(named, isQuestion);
    }

    record Debtors(List<Term> named, boolean isQuestion) implements LedgerParts {

        @Override
        public LedgerOrder check(Night night) {
            return new LedgerOrder.ShowDebts(named.stream().map(night::player).toList(), isQuestion);
        }
    }

    static PaymentParts group(Terms terms) {
        Word verb = terms.takeAll(term -> term.is(MoneyWord.PAID)).get(0).word();
        List<Term> payers = new ArrayList<>();
        List<Term> payees = new ArrayList<>();
        Once<Amount> amount = new Once<>();
        terms.each(() -> {
            Term term = terms.peek();
            if (PlayerTerms.isPlayer(term)) {
                (terms.previous().is(AsideWord.TO) || !payers.isEmpty() ? payees : payers).add(terms.take());
            } else if (term.is(Amount.class) && !term.isIdle()) {
                amount.set(terms.take(Amount.class).orElseThrow(), term.word());
            }
        });
        // "Bruno and Carla paid" has no payee.
        terms.takeAll(term -> term.is(Common.AND)).forEach(and -> terms.fault(Options.unknown(and.word())));
        boolean mayBeExpense = amount.get().isPresent()
                && terms.rest().stream()
                        .anyMatch(term -> term.is(AsideWord.FOR) || (payees.isEmpty() && term.is(Name.class)));
        return new PaymentParts(verb, payers, payees, amount.get(), mayBeExpense);
    }

    /** Asks whether the verb means an expense. */
    static Refusal orExpense(Word verb, String question) {
        return Refusal.of(CommonError.AMBIGUOUS, 0, WORDS.say(question))
                .withRepair(() -> Fix.choice(
                        WORDS.say("button.expense"),
                        Fix.replacing(verb, "expense").line()));
    }

    @Override
    public LedgerOrder check(Night night) {
        if (mayBeExpense) {
            throw orExpense(verb, "paid.or-expense")
                    .withExample("/ledger paid Bruno Anna 20")
                    .toException();
        }
        if (payers.isEmpty() && payees.isEmpty() && amount.isEmpty()) {
            return new LedgerOrder.ShowDebts(List.of(), false);
        }
        if (payers.isEmpty() || payees.size() > 1) {
            throw night.missing(ScoreError.BAD_PLAYER, "paid.names")
                    .withExample("/ledger paid Bruno Anna 20")
                    .toException();
        }
        return new LedgerOrder.Pay(
                night.player(payers.get(0)), payees.stream().findAny().map(night::player), amount);
    }
}
