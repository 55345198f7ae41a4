package dev.arbitro.game.poker.ledger;

import static dev.arbitro.game.poker.ledger.log.Ledger.moneyOf;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.League;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.records.Importer;
import dev.arbitro.core.records.PastGame;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.EntryFormat;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Makes a night that is already paid of each one in a file. */
public final class ImportedNights implements Importer {
    private static final Bundle WORDS = Bundle.of(ImportedNights.class, "imports");

    @Override
    public List<League> leagues() {
        return List.of(LedgerCommand.LEAGUE);
    }

    @Override
    public String command() {
        return LedgerKind.LEDGERS.command();
    }

    @Override
    public int maxPlayers() {
        return SettleUp.MAX_PLAYERS;
    }

    @Override
    public Scorer scorer(List<Term> options, Request request) {
        return this::score;
    }

    /** Nobody loses more than they put in, so a file without buy-ins has the least that they can have been. */
    private Scored score(PastGame night, int number) {
        List<PastGame.Seat> seats = night.seats();
        if (seats.stream().anyMatch(seat -> !isInCents(seat.result()) || !isInCents(seat.buyIn()))) {
            throw refused(CommonError.BAD_OPTION, "cents");
        }
        Money difference =
                moneyOf(seats.stream().mapToLong(PastGame.Seat::result).sum());
        if (!difference.equals(Money.ZERO)) {
            throw refused(ScoreError.UNBALANCED, "unbalanced", new MoneyFormat(night.currency()).signed(difference));
        }
        if (seats.size() < 2 && !night.isExported()) {
            throw refused(ScoreError.PLAYER_COUNT, "alone");
        }
        Comparator<Integer> order =
                Comparator.comparingLong(seat -> -seats.get(seat).result());
        List<FinalScore> scores = new ArrayList<>();
        for (PastGame.Seat seat : seats) {
            long in = Math.max(seat.buyIn(), -seat.result());
            scores.add(new FinalScore(
                    word(),
                    night.day(),
                    number,
                    seat.player(),
                    seat.result(),
                    night.placeOf(scores.size(), order),
                    in + seat.result(),
                    in,
                    night.currency()));
        }
        if (moneyOf(scores.stream().mapToLong(FinalScore::buyIn).sum()).compareTo(Account.MAX_TOTAL) > 0) {
            throw refused(ScoreError.LIMIT_REACHED, "large");
        }
        return new Scored(scores, () -> entry(night, scores));
    }

    private static String entry(PastGame night, List<FinalScore> scores) {
        List<Account> accounts = scores.stream()
                .map(score -> Account.closed(score.player(), moneyOf(score.buyIn()), moneyOf(score.points())))
                .toList();
        return EntryFormat.write(new LedgerEntry.Result(accounts, new MoneyFormat(night.currency()), night.day()));
    }

    private static boolean isInCents(long thousandths) {
        return Ledger.thousandths(moneyOf(thousandths)) == thousandths;
    }

    private static RefusalException refused(ErrorCode code, String key, Object... arguments) {
        return Refusal.of(code, 0, WORDS.say(key, arguments)).toException();
    }
}
