package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.log.Participant;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a night's entries add up to.
 *
 * @param accounts in the order of the players' first buy-ins
 * @param bank who holds the cash, with all that was paid in so far
 */
public record Books(
        List<Account> accounts,
        MoneyFormat money,
        Optional<Rate> rate,
        Optional<Participant> bank,
        List<LedgerEntry.Expense> expenses) {

    public static final Books EMPTY = of(List.of(), MoneyFormat.PLAIN);

    static Books of(List<Account> accounts, MoneyFormat money) {
        return new Books(accounts, money, Optional.empty(), Optional.empty(), List.of());
    }

    public Books after(LedgerEntry entry) {
        if (entry instanceof LedgerEntry.Movements movements) {
            return with(movements.house(), movements.money()).after(movements.all());
        }
        if (entry instanceof LedgerEntry.Expense expense) {
            return new Books(
                    accounts,
                    signOr(expense.money()),
                    rate,
                    bank,
                    Stream.concat(expenses.stream(), Stream.of(expense)).toList());
        }
        return entry instanceof LedgerEntry.Result result ? of(result.accounts(), result.money()) : this;
    }

    public Books with(LedgerEntry.House house, MoneyFormat typed) {
        return new Books(
                accounts,
                signOr(typed),
                house.rate().or(() -> rate),
                house.bank().or(() -> bank),
                expenses);
    }

    private MoneyFormat signOr(MoneyFormat typed) {
        return money.equals(MoneyFormat.PLAIN) ? typed : money;
    }

    public Books after(List<Movement> movements) {
        List<Account> changed = new ArrayList<>(accounts);
        for (Movement movement : movements) {
            int seat = seatIn(changed, movement.player());
            if (seat == changed.size()) {
                changed.add(Account.of(movement.player()));
            }
            changed.set(seat, changed.get(seat).after(movement));
        }
        return new Books(List.copyOf(changed), money, rate, bank, expenses);
    }

    /** One past the last, for a player who has no account. */
    private static int seatIn(List<Account> accounts, Participant player) {
        int seat = 0;
        while (seat < accounts.size() && !accounts.get(seat).player().id().equals(player.id())) {
            seat++;
        }
        return seat;
    }

    public List<Participant> players() {
        return accounts.stream().map(Account::player).toList();
    }

    /** The players, and then any who hold the cash or paid an expense without playing. */
    public List<Participant> parties() {
        Map<String, Participant> byId = new LinkedHashMap<>();
        Stream.of(players().stream(), expenses.stream().map(LedgerEntry.Expense::payer), bank.stream())
                .flatMap(Function.identity())
                .forEach(party -> byId.putIfAbsent(party.id(), party));
        return List.copyOf(byId.values());
    }

    /** As the night has them; or, if they are new, under a name that nobody in it has. */
    public Participant asSeated(Participant player) {
        List<Participant> parties = parties();
        return parties.stream()
                .filter(party -> party.id().equals(player.id()))
                .findAny()
                .orElseGet(() -> player.distinctFrom(parties));
    }

    public Optional<Account> accountOf(Participant player) {
        int seat = seatIn(accounts, player);
        return seat < accounts.size() ? Optional.of(accounts.get(seat)) : Optional.empty();
    }

    public List<Money> nets() {
        return accounts.stream().map(Account::net).toList();
    }

    public Money totalIn() {
        return Money.sum(accounts.stream().map(Account::in).toList());
    }

    public Money totalOut() {
        return Money.sum(accounts.stream().map(Account::out).toList());
    }

    public Money spent() {
        return Money.sum(expenses.stream().map(LedgerEntry.Expense::amount).toList());
    }

    /** Below zero if more was cashed out than bought in. */
    public Money onTable() {
        return totalIn().minus(totalOut());
    }

    /** All that came out, less all that went in. */
    public Money difference() {
        return Money.sum(nets());
    }

    public boolean isBalanced() {
        return difference().equals(Money.ZERO);
    }

    /** Those who have not cashed out since they last bought in. */
    public List<Participant> stillPlaying() {
        return accounts.stream()
                .filter(account -> !account.hasLeft())
                .map(Account::player)
                .toList();
    }

    /** The amounts that the players last bought in for, the commonest first. */
    public List<Money> usualBuyIns() {
        return commonestFirst(Account::lastBuyIn);
    }

    private List<Money> commonestFirst(Function<Account, Money> buyIn) {
        List<Money> all = accounts.stream().map(buyIn).toList();
        return all.stream()
                .distinct()
                .sorted(Comparator.comparingInt(amount -> -Collections.frequency(all, amount)))
                .toList();
    }

    /** What most of the players sat down with, or 0 before the first. No top-up changes it. */
    public Money stake() {
        return commonestFirst(Account::firstBuyIn).stream().findFirst().orElse(Money.ZERO);
    }

    /** Who pays whom, among the {@link #parties}. Any difference is spread. */
    public SettleUp settleUp() {
        List<String> ids = parties().stream().map(Participant::id).toList();
        Map<String, Money> dues = new HashMap<>();
        for (LedgerEntry.Expense expense : expenses) {
            List<Participant> sharers = expense.sharers().among(players());
            List<Money> shares = expense.amount().split(sharers.size(), Money.CENT);
            for (int index = 0; index < sharers.size(); index++) {
                owe(dues, sharers.get(index), shares.get(index), expense.payer());
            }
        }
        bank.ifPresent(holder -> accounts.forEach(account -> owe(dues, holder, account.paid(), account.player())));
        return SettleUp.of(
                nets(),
                ids.stream().map(id -> dues.getOrDefault(id, Money.ZERO)).toList(),
                bank.map(holder -> ids.indexOf(holder.id())));
    }

    private static void owe(Map<String, Money> dues, Participant debtor, Money amount, Participant creditor) {
        dues.merge(debtor.id(), amount.times(-1), Money::plus);
        dues.merge(creditor.id(), amount, Money::plus);
    }

    /** Whose the money on the table must be, if all the others have left. */
    public Optional<Participant> lastToCashOut() {
        return stillPlaying().size() == 1 && onTable().isPositive()
                ? Optional.of(stillPlaying().get(0))
                : Optional.empty();
    }
}
