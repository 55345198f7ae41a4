package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.log.Participant;
import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A buy-in or a cash-out as it was said. What it comes to depends on the entries before it. */
public record Act(Movement.Direction direction, Who who, Size size, Set<Movement.Mark> marks) {

    /** These players, or else everyone but these. */
    public record Who(List<Participant> players, boolean isEveryoneBut) {

        public static Who only(Participant player) {
            return new Who(List.of(player), false);
        }

        public List<Participant> among(List<Participant> everyone) {
            return isEveryoneBut
                    ? everyone.stream()
                            .filter(player ->
                                    players.stream().noneMatch(out -> out.id().equals(player.id())))
                            .toList()
                    : players;
        }
    }

    /** The ids are stored in entries. */
    public enum Unit {
        CENTS,
        CHIPS,
        /** The player's last buy-in, or for a new player the table's usual one. */
        LAST_BUY_IN,
        /** The table's usual buy-in. */
        STAKE,
        HALF_STAKE
    }

    /** So many cents or chips, or one of the other units, so many times over. */
    public record Size(Unit unit, long count, int times) {

        public static Size of(Money amount) {
            return new Size(Unit.CENTS, amount.cents(), 1);
        }

        public static Size ofChips(long chips) {
            return new Size(Unit.CHIPS, chips, 1);
        }
    }

    public Act(Movement.Direction direction, Participant player, Size size, Movement.Mark... marks) {
        this(direction, Who.only(player), size, Set.of(marks));
    }

    public boolean isBuyIn() {
        return direction == Movement.Direction.BUYIN;
    }

    public Act withSize(Size other) {
        return new Act(direction, who, other, marks);
    }

    /** What it comes to, unless it is a {@link Misfit}. */
    public List<Movement> in(Books books) {
        List<Movement> all = new ArrayList<>();
        List<Participant> players = who.among(books.stillPlaying());
        if (players.isEmpty()) {
            throw new Misfit(Misfit.Cause.NOBODY_PLAYS);
        }
        for (Participant player : players) {
            Optional<Account> account = books.accountOf(player);
            if (account.isEmpty() && !marks.contains(Movement.Mark.JOINS)) {
                throw new Misfit(Misfit.Cause.NOT_IN, player.shown());
            }
            Account before = account.orElseGet(() -> Account.of(books.asSeated(player)));
            all.addAll(isBuyIn() ? buyIns(before, books) : List.of(cashOut(before, books)));
        }
        if (marks.contains(Movement.Mark.PAID) && books.bank().isEmpty()) {
            throw new Misfit(Misfit.Cause.NO_BANK);
        }
        return all;
    }

    private List<Movement> buyIns(Account account, Books books) {
        Money each = each(account, books);
        if (!each.isPositive()) {
            throw new Misfit(Misfit.Cause.NO_AMOUNT, account.player().shown());
        }
        Set<Movement.Mark> kept = kept(Movement.Mark.PAID);
        if (account.in().isPositive()) {
            kept.add(Movement.Mark.REBUY);
        }
        if (!marks.contains(Movement.Mark.TOTAL) || !account.in().isPositive()) {
            return Collections.nCopies(size.times(), new Movement(direction, account.player(), each, chips(), kept));
        }
        Money rest = each.times(size.times()).minus(account.in());
        if (rest.cents() < 0) {
            throw new Misfit(
                    Misfit.Cause.ABOVE_TOTAL,
                    account.player().shown(),
                    books.money().of(account.in()));
        }
        return rest.isPositive() ? List.of(new Movement(direction, account.player(), rest, 0, kept)) : List.of();
    }

    private Movement cashOut(Account account, Books books) {
        Set<Movement.Mark> kept = kept(Movement.Mark.PAID);
        if (account.hasLeft()) {
            if (kept(Movement.Mark.MORE, Movement.Mark.INSTEAD).isEmpty()) {
                throw new Misfit(
                        Misfit.Cause.ALREADY_OUT,
                        account.player().shown(),
                        books.money().of(account.lastOut()));
            }
            kept = kept(Movement.Mark.PAID, Movement.Mark.MORE, Movement.Mark.INSTEAD);
        }
        Money amount = each(account, books);
        // Chips that are worth no whole cents are rounded for each player, and the last takes what that left over.
        boolean takesTheRest = size.unit() == Unit.CHIPS
                && !books.rate().orElseThrow().isExact()
                && books.stillPlaying().equals(List.of(account.player()))
                && amount.isPositive()
                && books.onTable().isPositive()
                && 2 * books.onTable().minus(amount).abs().cents()
                        <= books.accounts().size();
        return new Movement(direction, account.player(), takesTheRest ? books.onTable() : amount, chips(), kept);
    }

    private Money each(Account account, Books books) {
        return switch (size.unit()) {
            case CENTS -> new Money(size.count());
            case CHIPS ->
                books.rate().orElseThrow(() -> new Misfit(Misfit.Cause.NO_RATE)).valueOf(size.count());
            case LAST_BUY_IN -> account.in().isPositive() ? account.lastBuyIn() : books.stake();
            case STAKE -> books.stake();
            case HALF_STAKE -> new Money(books.stake().cents() / 2);
        };
    }

    private long chips() {
        return size.unit() == Unit.CHIPS ? size.count() : 0;
    }

    private Set<Movement.Mark> kept(Movement.Mark one, Movement.Mark... others) {
        Set<Movement.Mark> kept = EnumSet.of(one, others);
        kept.retainAll(marks);
        return kept;
    }
}
