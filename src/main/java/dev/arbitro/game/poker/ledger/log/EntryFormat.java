package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.rules.money.Transfer;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The stored form of a ledger's entries. Every release must read what an earlier one wrote. */
public final class EntryFormat {

    private static final String END = "end";

    private EntryFormat() {}

    public static String write(LedgerEntry.Movements entry) {
        List<Movement> all = entry.all();
        return new Fields()
                .put("directions", all.stream().map(Movement::direction))
                .put("ids", all.stream().map(movement -> movement.player().id()))
                .put("names", all.stream().map(movement -> movement.player().name()))
                .put("cents", all.stream().map(movement -> movement.amount().cents()))
                .putOne("currency", entry.money().currency())
                .putOne("locks", entry.locks() ? 1 : 0)
                .text(Ids.of(all.get(0).direction()));
    }

    /** The entry that begins a night also holds its day. */
    public static String onDay(String opening, LocalDate day) {
        return Fields.read(opening).putOne("day", day).text(Fields.verbOf(opening));
    }

    static Optional<LocalDate> dayIn(String opening) {
        return Fields.read(opening).strings("day").stream().findAny().map(LocalDate::parse);
    }

    public static String write(LedgerEntry.End entry) {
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
                .text(END);
    }

    public static LedgerEntry read(String text) {
        return switch (Fields.verbOf(text)) {
            case KeptGame.CANCEL -> new LedgerEntry.Cancel();
            case END -> endIn(Fields.read(text));
            default -> movementsIn(Fields.read(text));
        };
    }

    private static LedgerEntry movementsIn(Fields fields) {
        List<Movement.Direction> directions = fields.constants("directions", Movement.Direction.class);
        List<Money> amounts = amounts(fields, "cents");
        List<Movement> all = IntStream.range(0, directions.size())
                .mapToObj(index -> new Movement(
                        directions.get(index),
                        new Participant(
                                fields.strings("ids").get(index),
                                fields.strings("names").get(index)),
                        amounts.get(index)))
                .toList();
        return new LedgerEntry.Movements(
                all, new MoneyFormat(fields.strings("currency").get(0)), fields.number("locks") == 1);
    }

    private static LedgerEntry endIn(Fields fields) {
        List<Integer> from = fields.numbers("from");
        List<Integer> to = fields.numbers("to");
        List<Money> amounts = amounts(fields, "cents");
        List<Transfer> transfers = IntStream.range(0, amounts.size())
                .mapToObj(index -> new Transfer(from.get(index), to.get(index), amounts.get(index)))
                .toList();
        return new LedgerEntry.End(new SettleUp(
                amounts(fields, "nets"),
                amounts(fields, "difference").get(0),
                transfers,
                fields.number("fewest") == 1));
    }

    private static List<Money> amounts(Fields fields, String key) {
        return fields.strings(key).stream()
                .map(cents -> new Money(Long.parseLong(cents)))
                .toList();
    }
}
