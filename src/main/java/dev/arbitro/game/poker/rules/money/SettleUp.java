package dev.arbitro.game.poker.rules.money;

import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Who pays whom. With no bank, only those who owe pay, and only those who are owed receive.
 *
 * @param nets what each player wins or loses. They sum to zero
 * @param difference what was spread to make them so: all that came out, less all that went in
 * @param transfers always fewer than the players
 * @param isFewest whether it is certain that no fewer transfers would do, as it is for up to 20 players
 */
public record SettleUp(List<Money> nets, Money difference, List<Transfer> transfers, boolean isFewest) {
    public static final int MAX_PLAYERS = 60;

    /** If the balances do not sum to zero, the larger side, winners or losers, shrinks in proportion. */
    public static SettleUp spreading(List<Money> balances) {
        return of(balances, Collections.nCopies(balances.size(), Money.ZERO), Optional.empty());
    }

    /**
     * As {@link #spreading}, where the transfers settle more than the game.
     *
     * @param dues what each is owed besides, which sums to zero. Those after the players did not play
     * @param bank if there is one, every transfer is to or from them
     */
    public static SettleUp of(List<Money> balances, List<Money> dues, Optional<Integer> bank) {
        Money difference = Money.sum(balances);
        List<Money> nets = difference.equals(Money.ZERO) ? balances : spread(balances, difference);
        List<Money> owed = IntStream.range(0, dues.size())
                .mapToObj(party -> dues.get(party).plus(party < nets.size() ? nets.get(party) : Money.ZERO))
                .toList();
        if (bank.isPresent()) {
            return new SettleUp(nets, difference, through(bank.get(), owed), false);
        }
        ZeroSumGroups parts = ZeroSumGroups.of(owed);
        List<Transfer> transfers = parts.groups().stream()
                .flatMap(group -> within(group, owed).stream())
                .sorted(Comparator.comparingInt(Transfer::from).thenComparingInt(Transfer::to))
                .toList();
        return new SettleUp(nets, difference, transfers, parts.isBest());
    }

    /** The bank collects before it pays. */
    private static List<Transfer> through(int bank, List<Money> owed) {
        return IntStream.range(0, owed.size())
                .filter(party -> party != bank && !owed.get(party).equals(Money.ZERO))
                .mapToObj(party -> owed.get(party).isPositive()
                        ? new Transfer(bank, party, owed.get(party))
                        : new Transfer(party, bank, owed.get(party).abs()))
                .sorted(Comparator.comparing(transfer -> transfer.from() == bank))
                .toList();
    }

    private static List<Money> spread(List<Money> balances, Money difference) {
        int side = Long.signum(difference.cents());
        List<Money> sizes = balances.stream()
                .map(balance -> Long.signum(balance.cents()) == side ? balance.abs() : Money.ZERO)
                .toList();
        List<Money> shrunk = Shares.inProportion(Money.sum(sizes).minus(difference.abs()), sizes);
        return IntStream.range(0, balances.size())
                .mapToObj(player ->
                        sizes.get(player).isPositive() ? shrunk.get(player).times(side) : balances.get(player))
                .toList();
    }

    /** The largest debt goes to the largest credit. Each transfer settles one player, and the last settles two. */
    private static List<Transfer> within(List<Integer> group, List<Money> nets) {
        List<Money> open = new ArrayList<>(nets);
        Comparator<Integer> byBalance = Comparator.comparing(open::get);
        List<Transfer> transfers = new ArrayList<>();
        while (true) {
            int payer = Collections.min(group, byBalance);
            int payee = Collections.max(group, byBalance);
            Money amount = Collections.min(List.of(open.get(payer).abs(), open.get(payee)));
            if (!amount.isPositive()) {
                return transfers;
            }
            transfers.add(new Transfer(payer, payee, amount));
            open.set(payer, open.get(payer).plus(amount));
            open.set(payee, open.get(payee).minus(amount));
        }
    }
}
