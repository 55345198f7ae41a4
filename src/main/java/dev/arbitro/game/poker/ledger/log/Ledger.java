package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.money.debts.Debt;
import dev.arbitro.game.poker.money.debts.Settled;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.rules.money.Transfer;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A poker night as its log leaves it. */
public final class Ledger extends KeptGame<Ledger> {

    public static final String LEAGUE_ID = "poker";
    private static final int THOUSANDTHS_IN_CENT = 10;

    private final List<LedgerEntry> entries;
    private final Books books;

    public Ledger(int number, Entries log) {
        super(number, log);
        this.entries =
                standing().stream().map(line -> EntryFormat.read(line.text())).toList();
        Books sum = Books.EMPTY;
        for (LedgerEntry entry : entries) {
            sum = sum.after(entry);
        }
        this.books = sum;
    }

    /** The standings that finished nights count in. */
    public static League league(Bundle words, League.RemovalCheck removal) {
        return League.ofMoney(
                LEAGUE_ID, words, (amount, currency) -> new MoneyFormat(currency).signed(moneyOf(amount)), removal);
    }

    private <E extends LedgerEntry> Stream<E> entries(Class<E> type) {
        return entries.stream().filter(type::isInstance).map(type::cast);
    }

    @Override
    protected Ledger withLog(Entries other) {
        return new Ledger(number(), other);
    }

    public Books books() {
        return books;
    }

    /** Its evening. A night that was stored without one has always counted under its day in UTC. */
    public LocalDate day() {
        LogEntry first = log().get(0);
        return EntryFormat.dayIn(heading().text()).orElseGet(() -> LocalDate.ofInstant(first.time(), ZoneOffset.UTC));
    }

    /** Whether it was recorded whole, which its opening shows. */
    public static boolean isKeptElsewhere(Entries log) {
        return EntryFormat.isResult(log.heading()
                .map(LogEntry::text)
                .orElseGet(() -> new Ledger(0, log).heading().text()));
    }

    public boolean isKeptElsewhere() {
        return entries(LedgerEntry.Result.class).findAny().isPresent();
    }

    /** Present once it is finished. A night that was kept elsewhere has no transfers. */
    public Optional<SettleUp> settleUp() {
        return isKeptElsewhere()
                ? Optional.of(new SettleUp(books.nets(), Money.ZERO, List.of(), true))
                : end().map(LedgerEntry.End::settleUp);
    }

    /** A tournament that is opened again cancels the night that it had ended in. */
    private Optional<LedgerEntry.End> end() {
        return entries(LedgerEntry.End.class).findAny().filter(unused -> !isDiscarded());
    }

    /** Its part in the debts: none, unless it is finished. */
    public Settled settled() {
        List<Debt> owed = end().stream()
                .filter(LedgerEntry.End::isOwed)
                .flatMap(end -> end.settleUp().transfers().stream())
                .map(this::debtOf)
                .toList();
        return new Settled(
                number(),
                owed,
                entries(LedgerEntry.Paid.class).map(LedgerEntry.Paid::payment).toList());
    }

    public Debt debtOf(Transfer transfer) {
        List<Participant> parties = books.parties();
        return new Debt(parties.get(transfer.from()), parties.get(transfer.to()), transfer.amount(), books.money());
    }

    public boolean endsInPayment() {
        return !entries.isEmpty() && entries.get(entries.size() - 1) instanceof LedgerEntry.Paid;
    }

    @Override
    public boolean isFinished() {
        return settleUp().isPresent();
    }

    @Override
    public boolean isWindingUp() {
        return EntryFormat.read(latestLine().text()) instanceof LedgerEntry.Movements latest
                && !latest.all().isEmpty()
                && latest.all().stream().noneMatch(Movement::isBuyIn);
    }

    @Override
    public boolean isLocked() {
        return entries(LedgerEntry.Movements.class).anyMatch(LedgerEntry.Movements::locks);
    }

    @Override
    public List<FinalScore> finalScores() {
        List<Money> nets = settleUp().map(SettleUp::nets).orElse(List.of());
        return IntStream.range(0, nets.size())
                .mapToObj(seat -> scoreOf(seat, nets))
                .toList();
    }

    private FinalScore scoreOf(int seat, List<Money> nets) {
        Account account = books.accounts().get(seat);
        Money net = nets.get(seat);
        long ahead = nets.stream().filter(other -> other.compareTo(net) > 0).count();
        double place = ahead + (Collections.frequency(nets, net) + 1) / 2.0;
        return new FinalScore(
                LEAGUE_ID,
                day(),
                number(),
                account.player(),
                thousandths(net),
                place,
                thousandths(account.out()),
                thousandths(account.in()),
                books.money().currency());
    }

    public static Money moneyOf(long thousandths) {
        return new Money(thousandths / THOUSANDTHS_IN_CENT);
    }

    public static long thousandths(Money amount) {
        return amount.cents() * THOUSANDTHS_IN_CENT;
    }
}
