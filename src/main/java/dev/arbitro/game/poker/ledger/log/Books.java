package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.log.Participant;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a night's buy-ins and cash-outs add up to.
 *
 * @param accounts in the order of the players' first buy-ins
 */
public record Books(List<Account> accounts, MoneyFormat money) {

    public static final Books EMPTY = new Books(List.of(), MoneyFormat.PLAIN);

    /** With so much a night, the standings' sums still fit in a {@code long}. */
    public static final Money MAX_TOTAL = Money.ONE.times(10_000_000_000L);

    public Books after(List<LedgerEntry.Movements> entries) {
        Map<String, Account> byId = new LinkedHashMap<>();
        accounts.forEach(account -> byId.put(account.player().id(), account));
        for (LedgerEntry.Movements entry : entries) {
            for (Movement movement : entry.all()) {
                Participant player = movement.player();
                byId.put(
                        player.id(),
                        byId.getOrDefault(player.id(), Account.of(player)).after(movement));
            }
        }
        return new Books(
                List.copyOf(byId.values()),
                entries.isEmpty() ? money : entries.get(entries.size() - 1).money());
    }

    public List<Participant> players() {
        return accounts.stream().map(Account::player).toList();
    }

    public Optional<Account> accountOf(Participant player) {
        return accounts.stream()
                .filter(account -> account.player().id().equals(player.id()))
                .findAny();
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
        List<Money> all = accounts.stream().map(Account::lastBuyIn).toList();
        return all.stream()
                .distinct()
                .sorted(Comparator.comparingInt(amount -> -Collections.frequency(all, amount)))
                .toList();
    }
}
