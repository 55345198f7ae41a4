package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Rate;
import dev.arbitro.game.poker.money.debts.Debt;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes an entry as a text that has no other reading. */
public final class EntrySpelling {

    private EntrySpelling() {}

    static String of(LedgerEntry.Movements entry, Books books) {
        boolean hasChips = books.rate().or(() -> entry.house().rate()).isPresent();
        Optional<Rate> rate = entry.house().rate();
        List<String> clauses = new ArrayList<>();
        for (Movement movement : entry.all()) {
            String clause = Ids.of(movement.direction()) + " " + quoted(movement.player()) + " "
                    + amount(movement, entry.money(), hasChips);
            if (rate.isPresent() && movement.isBuyIn() && rate.get().money().equals(movement.amount())) {
                clause += " for " + rate.get().chips() + " chips";
                rate = Optional.empty();
            }
            clauses.add(clause
                    + Stream.of(Movement.Mark.MORE, Movement.Mark.INSTEAD, Movement.Mark.PAID)
                            .filter(movement::is)
                            .map(mark -> " " + Ids.of(mark))
                            .collect(Collectors.joining()));
        }
        rate.ifPresent(alone ->
                clauses.add(alone.chips() + " chips for " + entry.money().typed(alone.money())));
        entry.house().bank().ifPresent(bank -> clauses.add("bank " + quoted(bank)));
        return String.join(", ", clauses) + (entry.locks() && !clauses.isEmpty() ? " locked" : "");
    }

    static String of(LedgerEntry.Result night) {
        return night.accounts().stream()
                .map(account -> quoted(account.player())
                        + (account.net().cents() < 0 ? " -" : " +")
                        + night.money().typed(account.net().abs()))
                .collect(Collectors.joining(" ", "result ", " date:" + night.day()));
    }

    static String of(LedgerEntry.Expense expense) {
        List<Participant> named = expense.sharers().players();
        String sharers = named.stream()
                .map(EntrySpelling::quoted)
                .collect(Collectors.joining(" ", expense.sharers().isEveryoneBut() ? " except " : " for ", ""));
        return ("expense " + quoted(expense.payer()) + " " + expense.money().typed(expense.amount()) + " "
                                + expense.label())
                        .strip()
                + (named.isEmpty() ? "" : sharers);
    }

    /** A cash-out of all that is on the table. */
    public static String ofTheRest(Participant player, Books books) {
        Movement rest = new Movement(Movement.Direction.CASHOUT, player, books.onTable(), 0, Set.of());
        return "cashout " + quoted(player) + " "
                + amount(rest, books.money(), books.rate().isPresent());
    }

    public static String ofPayment(Debt paid) {
        return "paid " + quoted(paid.from()) + " " + quoted(paid.to()) + " "
                + paid.money().typed(paid.amount());
    }

    private static String amount(Movement movement, MoneyFormat money, boolean hasChips) {
        if (movement.chips() > 0) {
            return movement.chips() + " chips";
        }
        boolean needsUnit = hasChips && !movement.isBuyIn() && money.equals(MoneyFormat.PLAIN);
        return money.typed(movement.amount()) + (needsUnit ? " money" : "");
    }

    private static String quoted(Participant player) {
        return NameFinder.quoted(player.name());
    }
}
