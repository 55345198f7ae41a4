package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.log.Participant;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.money.debts.Payment;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One entry: what was said, with all that came of it. */
public sealed interface LedgerEntry {

    /** The entry that saying the same would make after these books, unless that is a {@link Misfit}. */
    default LedgerEntry playedOn(Books books) {
        return this;
    }

    /** What an entry sets for the rest of the night. */
    record House(Optional<Rate> rate, Optional<Participant> bank) {
        public static final House SAME = new House(Optional.empty(), Optional.empty());
    }

    /**
     * What one message or press bought in and cashed out, which may be nothing if it set a rate or a bank.
     *
     * @param money has the currency sign that the ledger had by then
     * @param locks whether only its opener and the admins may record
     */
    record Movements(List<Act> said, List<Movement> all, House house, MoneyFormat money, boolean locks)
            implements LedgerEntry {

        /** Some acts that are yet to be played. */
        public static Movements of(List<Act> said, House house, MoneyFormat money) {
            return new Movements(said, List.of(), house, money, false);
        }

        Movements locking() {
            return new Movements(said, all, house, money, true);
        }

        @Override
        public Movements playedOn(Books books) {
            boolean changesRate = house.rate().isPresent()
                    && books.rate()
                            .filter(rate -> !rate.agreesWith(house.rate().get()))
                            .isPresent();
            if (changesRate && (!said.isEmpty() || books.totalOut().isPositive())) {
                throw new Misfit(Misfit.Cause.OTHER_RATE);
            }
            Books after = books.with(house, sameCurrency(money, books));
            List<Movement> played = new ArrayList<>();
            for (Act act : said) {
                List<Movement> movements = act.in(after);
                played.addAll(movements);
                after = after.after(movements);
                requireWithinLimits(after);
            }
            if (played.isEmpty() && house.equals(House.SAME)) {
                throw new Misfit(Misfit.Cause.SAME_TOTAL);
            }
            requireWithinLimits(after);
            return new Movements(said, List.copyOf(played), house, after.money(), locks);
        }
    }

    /**
     * What somebody paid for others. It changes the transfers, and never a result.
     *
     * @param sharers with "everyone", also those who join later
     * @param label what it was for, or empty
     */
    record Expense(Participant payer, Money amount, Act.Who sharers, String label, MoneyFormat money)
            implements LedgerEntry {

        /** The label of a payment that was made before settling up. It is stored. */
        public static final String ADVANCE = "advance";

        /** Whether it is all for one other player, and buys nothing. */
        public boolean isHandedOver() {
            return !sharers.isEveryoneBut()
                    && sharers.players().size() == 1
                    && (label.isEmpty() || label.equals(ADVANCE));
        }

        @Override
        public Expense playedOn(Books books) {
            Expense played = new Expense(books.asSeated(payer), amount, sharers, label, sameCurrency(money, books));
            requireWithinLimits(books.after(played));
            for (Participant sharer : sharers.players()) {
                if (!sharers.isEveryoneBut() && books.accountOf(sharer).isEmpty()) {
                    throw new Misfit(Misfit.Cause.NOT_IN, sharer.shown());
                }
            }
            if (sharers.among(books.players()).isEmpty()) {
                throw new Misfit(Misfit.Cause.NOBODY_PLAYS);
            }
            return played;
        }
    }

    /**
     * The transfers are stored, so that a later change of the search rewrites no old night.
     *
     * @param isOwed whether its transfers are debts until they are marked as paid
     */
    record End(SettleUp settleUp, boolean spreads, boolean isOwed) implements LedgerEntry {

        public static End of(Books books, boolean spreads) {
            return settling(books, spreads, true);
        }

        @Override
        public End playedOn(Books books) {
            return settling(books, spreads, isOwed);
        }

        private static End settling(Books books, boolean spreads, boolean isOwed) {
            requireWithinLimits(books);
            if (!spreads && !books.isBalanced()) {
                throw new Misfit(Misfit.Cause.UNBALANCED, Balances.imbalance(books.difference(), books.money()));
            }
            return new End(books.settleUp(), spreads, isOwed);
        }
    }

    /** A whole night that was kept elsewhere, and paid there. Its accounts balance. */
    record Result(List<Account> accounts, MoneyFormat money, LocalDate day) implements LedgerEntry {

        @Override
        public Result playedOn(Books books) {
            if (!books.accounts().isEmpty()) {
                throw new Misfit(Misfit.Cause.NOT_ALONE);
            }
            requireWithinLimits(Books.of(accounts, money));
            return this;
        }
    }

    /** The money has moved, so it stands whatever is mended before it. */
    record Paid(Payment payment) implements LedgerEntry {}

    record Cancel() implements LedgerEntry {}

    private static MoneyFormat sameCurrency(MoneyFormat typed, Books books) {
        if (books.money().equals(MoneyFormat.PLAIN)) {
            return typed;
        }
        if (!typed.equals(MoneyFormat.PLAIN) && !typed.equals(books.money())) {
            throw new Misfit(Misfit.Cause.OTHER_CURRENCY);
        }
        return books.money();
    }

    private static void requireWithinLimits(Books books) {
        if (books.accounts().isEmpty()) {
            throw new Misfit(Misfit.Cause.NOT_OPEN);
        }
        if (books.parties().size() > SettleUp.MAX_PLAYERS) {
            throw new Misfit(Misfit.Cause.TOO_MANY, SettleUp.MAX_PLAYERS);
        }

        if (books.totalIn().max(books.totalOut()).max(books.spent()).compareTo(Account.MAX_TOTAL) > 0) {
            throw new Misfit(Misfit.Cause.TOO_MUCH, books.money().of(Account.MAX_TOTAL));
        }
    }
}
