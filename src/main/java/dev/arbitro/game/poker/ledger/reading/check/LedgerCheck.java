package dev.arbitro.game.poker.ledger.reading.check;

import static dev.arbitro.game.poker.ledger.reading.check.CheckWords.WORDS;
import static dev.arbitro.game.poker.ledger.reading.check.CheckWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.ledger.reading.group.LedgerParts;
import dev.arbitro.game.poker.ledger.reading.group.PlayerTerms;
import dev.arbitro.game.poker.ledger.reading.query.Clues;
import dev.arbitro.game.poker.ledger.reading.query.LedgerOrder;
import dev.arbitro.game.poker.ledger.reading.scan.LedgerWord;
import dev.arbitro.game.poker.ledger.reading.scan.asides.AsideWord;
import dev.arbitro.game.poker.money.check.Nets;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a text's parts into an order, or refuses them. */
public record LedgerCheck(Night night) {

    public LedgerOrder order(LedgerParts parts) {
        if (parts instanceof LedgerParts.Movements movements) {
            return new MovementCheck(movements, night).order();
        }
        if (parts instanceof LedgerParts.Outlay outlay) {
            return new OutlayCheck(outlay, night).order();
        }
        if (parts instanceof LedgerParts.Purchase purchase) {
            throw night.missing(CommonError.AMBIGUOUS, "expense.doubt")
                    .withRepair(() -> night.choice(WORDS.say("button.expense"), purchase.verb(), "expense"))
                    .toException();
        }
        if (parts instanceof LedgerParts.Remark remark) {
            return new LedgerOrder.Show(new Answers(night.books(), night.request()).to(night.input(), remark));
        }
        if (parts instanceof LedgerParts.Debtors debtors) {
            return new LedgerOrder.ShowDebts(
                    debtors.named().stream().map(night::player).toList(), debtors.isQuestion());
        }
        if (parts instanceof LedgerParts.TakeBack back) {
            return back.words().isEmpty() ? new LedgerOrder.Bare(back.verb()) : takeBack(back.verb(), back.words());
        }
        return parts instanceof LedgerParts.Result result ? result(result) : ((LedgerParts.Whole) parts).order();
    }

    private LedgerOrder takeBack(Verb verb, List<Term> words) {
        Word all = words.get(0).word().through(words.get(words.size() - 1).word());
        return clues(words)
                .filter(Clues::describe)
                .map(LedgerOrder.TakeBack::new)
                .orElseThrow(() -> refusal(CommonError.BAD_OPTION, all, "alone." + Ids.of(verb))
                        .withExample("/ledger history")
                        .toException());
    }

    private LedgerOrder result(LedgerParts.Result parts) {
        if (parts.nets().clauses().isEmpty()) {
            throw night.missing(ScoreError.PLAYER_COUNT, "result.empty")
                    .withExample("/ledger result Anna +20 Bruno -20")
                    .toException();
        }
        Nets typed = Nets.check(parts.nets(), night.input());
        typed.unbalanced(night.input()).ifPresent(refusal -> {
            throw refusal.at(night.input().end()).toException();
        });
        List<Money> results = SettleUp.spreading(typed.balances()).nets();
        List<Account> accounts = IntStream.range(0, results.size())
                .mapToObj(seat -> Account.closed(typed.players().get(seat), results.get(seat)))
                .toList();
        LocalDate day = parts.day().orElseGet(night.request()::today);
        return new LedgerOrder.Result(
                new LedgerEntry.Result(accounts, typed.money(), day),
                parts.day().isPresent(),
                parts.isAgain());
    }

    /** Empty if a word is no clue, or two say different kinds or amounts. */
    public Optional<Clues> clues(List<Term> terms) {
        List<Term> players = new ArrayList<>();
        List<Amount> amounts = new ArrayList<>();
        Set<Verb> kinds = EnumSet.noneOf(Verb.class);
        Set<MoneyWord> marks = EnumSet.noneOf(MoneyWord.class);
        for (Term term : terms) {
            Optional<Verb> kind = kindOf(term);
            Optional<MoneyWord> mark = term.is(MoneyWord.IN_CHIPS)
                    ? Optional.of(MoneyWord.CHIPS)
                    : Stream.of(MoneyWord.PAID, MoneyWord.CHIPS, MoneyWord.MONEY)
                            .filter(term::is)
                            .findAny();
            if (PlayerTerms.mayBePlayer(term)) {
                players.add(term);
            } else if (kind.isPresent() || mark.isPresent()) {
                kind.ifPresent(kinds::add);
                mark.ifPresent(marks::add);
            } else if (term.is(Amount.class) && !term.isIdle()) {
                amounts.add(term.as(Amount.class).orElseThrow());
            } else if (!saysNothing(term)) {
                return Optional.empty();
            }
        }
        return kinds.size() > 1 || amounts.size() > 1
                ? Optional.empty()
                : Optional.of(new Clues(
                        players.stream().map(night::player).toList(),
                        amounts.stream().findAny(),
                        kinds.stream().findAny(),
                        marks));
    }

    private static boolean saysNothing(Term term) {
        return term.isIdle()
                || Stream.<Meaning>of(
                                LedgerWord.LATEST,
                                LedgerWord.WAS,
                                MoneyWord.REFERS_BACK,
                                MoneyWord.NEUTRAL,
                                Common.EACH,
                                Common.ONLY)
                        .anyMatch(term::is);
    }

    private static Optional<Verb> kindOf(Term term) {
        if (term.is(MoneyWord.BUST) || term.is(LedgerWord.COUNTED)) {
            return Optional.of(Verb.CASHOUT);
        }
        if (term.is(AsideWord.LENT) || term.is(AsideWord.BORROWED)) {
            return Optional.of(Verb.EXPENSE);
        }
        return LedgerWord.verbOf(term).filter(verb -> verb.movesMoney() || verb == Verb.EXPENSE || verb == Verb.BANK);
    }
}
