package dev.arbitro.game.poker.ledger.log;

import static dev.arbitro.game.poker.ledger.log.LedgerFields.amount;
import static dev.arbitro.game.poker.ledger.log.LedgerFields.amounts;
import static dev.arbitro.game.poker.ledger.log.LedgerFields.money;
import static dev.arbitro.game.poker.ledger.log.LedgerFields.putWho;
import static dev.arbitro.game.poker.ledger.log.LedgerFields.who;

import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Participant;
import dev.arbitro.game.poker.money.debts.Debt;
import dev.arbitro.game.poker.money.debts.Payment;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.rules.money.Transfer;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The stored form of a ledger's entries. Every release must read what an earlier one wrote. */
public final class EntryFormat {

    private static final String END = "end";
    private static final String EXPENSE = "expense";
    private static final String PAID = "paid";
    private static final String RESULT = "result";

    private EntryFormat() {}

    public static String write(LedgerEntry entry) {
        if (entry instanceof LedgerEntry.Movements movements) {
            return MovementFormat.write(movements);
        }
        if (entry instanceof LedgerEntry.Expense expense) {
            return putWho(new Fields(), expense.sharers())
                    .putPlayers("", List.of(expense.payer()))
                    .putOne("cents", expense.amount().cents())
                    .putOne("label", expense.label())
                    .putOne("currency", expense.money().currency())
                    .text(EXPENSE);
        }
        if (entry instanceof LedgerEntry.Result result) {
            List<Account> accounts = result.accounts();
            return new Fields()
                    .putPlayers("", accounts.stream().map(Account::player).toList())
                    .put("in", accounts.stream().map(account -> account.in().cents()))
                    .put("out", accounts.stream().map(account -> account.out().cents()))
                    .putOne("currency", result.money().currency())
                    .putOne("day", result.day())
                    .text(RESULT);
        }
        if (entry instanceof LedgerEntry.Paid paid) {
            Debt debt = paid.payment().paid();
            return new Fields()
                    .putPlayers("pair-", List.of(debt.from(), debt.to()))
                    .putOne("cents", debt.amount().cents())
                    .putOne("set-off", paid.payment().setOff().cents())
                    .putOne("excess", paid.payment().excess().cents())
                    .putOne("currency", debt.money().currency())
                    .text(PAID);
        }
        return entry instanceof LedgerEntry.End end ? write(end) : KeptGame.CANCEL;
    }

    private static String write(LedgerEntry.End entry) {
        SettleUp settleUp = entry.settleUp();
        List<Transfer> transfers = settleUp.transfers();
        return new Fields()
                .put("nets", settleUp.nets().stream().map(Money::cents))
                .putOne("difference", settleUp.difference().cents())
                .put("from", transfers.stream().map(Transfer::from))
                .put("to", transfers.stream().map(Transfer::to))
                .put(
                        "cents",
                        transfers.stream().map(transfer -> transfer.amount().cents()))
                .putOne("fewest", settleUp.isFewest() ? 1 : 0)
                .putOne("spreads", entry.spreads() ? 1 : 0)
                .putOne("owed", entry.isOwed() ? 1 : 0)
                .text(END);
    }

    /** The entry that begins a night also holds its day. */
    public static String onDay(String opening, LocalDate day) {
        return Fields.read(opening).putOne("day", day).text(Fields.verbOf(opening));
    }

    static Optional<LocalDate> dayIn(String opening) {
        return Fields.read(opening).strings("day").stream().findAny().map(LocalDate::parse);
    }

    static boolean isResult(String text) {
        return Fields.verbOf(text).equals(RESULT);
    }

    public static LedgerEntry read(String text) {
        Fields fields = Fields.read(text);
        return switch (Fields.verbOf(text)) {
            case KeptGame.CANCEL -> new LedgerEntry.Cancel();
            case END -> endIn(fields);
            case EXPENSE ->
                new LedgerEntry.Expense(
                        fields.players("").get(0),
                        amount(fields, "cents"),
                        who(fields),
                        fields.strings("label").get(0),
                        money(fields));
            case RESULT -> resultIn(fields);
            case PAID -> {
                List<Participant> pair = fields.players("pair-");
                Debt debt = new Debt(pair.get(0), pair.get(1), amount(fields, "cents"), money(fields));
                yield new LedgerEntry.Paid(
                        new Payment(debt, amount(fields, "set-off"), Money.sum(amounts(fields, "excess"))));
            }
            default -> MovementFormat.read(fields);
        };
    }

    /** An earlier release wrote neither {@code spreads} nor {@code owed}, and its nights count as paid. */
    private static LedgerEntry endIn(Fields fields) {
        List<Integer> from = fields.numbers("from");
        List<Integer> to = fields.numbers("to");
        List<Money> amounts = amounts(fields, "cents");
        List<Transfer> transfers = IntStream.range(0, amounts.size())
                .mapToObj(index -> new Transfer(from.get(index), to.get(index), amounts.get(index)))
                .toList();
        Money difference = amount(fields, "difference");
        return new LedgerEntry.End(
                new SettleUp(amounts(fields, "nets"), difference, transfers, fields.number("fewest") == 1),
                fields.number("spreads") == 1 || !difference.equals(Money.ZERO),
                fields.number("owed") == 1);
    }

    private static LedgerEntry resultIn(Fields fields) {
        List<Participant> players = fields.players("");
        List<Money> in = amounts(fields, "in");
        List<Money> out = amounts(fields, "out");
        return new LedgerEntry.Result(
                IntStream.range(0, players.size())
                        .mapToObj(seat -> Account.closed(players.get(seat), in.get(seat), out.get(seat)))
                        .toList(),
                money(fields),
                LocalDate.parse(fields.strings("day").get(0)));
    }
}
