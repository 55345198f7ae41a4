package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.reading.scan.AsideWord;
import dev.arbitro.game.poker.money.nets.Nets;
import dev.arbitro.game.poker.money.nets.NetsParts;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** {@code result Anna +20 Bruno -20}, or whatever else {@code /settle} takes, with a day. */
record ResultParts(NetsParts nets, Optional<LocalDate> day, boolean isAgain) implements LedgerParts {

    static ResultParts group(Terms terms, Request request) {
        terms.takeAll(term -> term.is(AsideWord.RESULT) || term.is(AsideWord.FOR));
        boolean isAgain = !terms.takeAll(term -> term.is(MoneyWord.AGAIN)).isEmpty();
        Optional<LocalDate> day = new Dates(terms, request).takeDay();
        return new ResultParts(NetsParts.group(terms), day, isAgain);
    }

    @Override
    public LedgerOrder check(Night night) {
        if (nets.clauses().isEmpty()) {
            throw night.missing(ScoreError.PLAYER_COUNT, "result.empty")
                    .withExample("/ledger result Anna +20 Bruno -20")
                    .toException();
        }
        Nets typed = Nets.check(nets, night.input());
        typed.unbalanced(night.input()).ifPresent(refusal -> {
            throw refusal.at(night.input().end()).toException();
        });
        List<Money> results = SettleUp.spreading(typed.balances()).nets();
        List<Account> accounts = IntStream.range(0, results.size())
                .mapToObj(seat -> Account.closed(typed.players().get(seat), results.get(seat)))
                .toList();
        return new LedgerOrder.Result(
                new LedgerEntry.Result(accounts, typed.money(), day.orElseGet(night.request()::today)),
                day.isPresent(),
                isAgain);
    }
}
