package dev.arbitro.game.poker.ledger.reading.query;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.money.debts.Debt;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One thing that an entry says, in the same shape for every kind: what a correction changes, and what can be written
 * as a text that has no other reading.
 *
 * @param players the one whose part it is, and then any who share it or are paid
 * @param chips how many it was counted in or buys, or 0
 * @param words an expense's label and exceptions
 */
public record EntryPart(
        Verb verb, List<Participant> players, Money amount, long chips, Set<Movement.Mark> marks, String words) {

    public EntryPart(Verb verb, List<Participant> players, Money amount) {
        this(verb, players, amount, 0, Set.of(), "");
    }

    public static EntryPart of(Debt paid) {
        return new EntryPart(Verb.PAID, List.of(paid.from(), paid.to()), paid.amount());
    }

    public static EntryPart advance(Participant from, Participant to, Money amount) {
        return new EntryPart(Verb.EXPENSE, List.of(from, to), amount, 0, Set.of(), LedgerEntry.Expense.ADVANCE);
    }

    /** None for a result or an end. */
    public static List<EntryPart> in(LedgerEntry entry, Books before) {
        List<EntryPart> parts = new ArrayList<>();
        if (entry instanceof LedgerEntry.Movements stored) {
            stored.all().forEach(movement -> parts.add(of(movement, before)));
            stored.house()
                    .rate()
                    .ifPresent(rate ->
                            parts.add(new EntryPart(Verb.CHIPS, List.of(), rate.money(), rate.chips(), Set.of(), "")));
            stored.house().bank().ifPresent(bank -> parts.add(new EntryPart(Verb.BANK, List.of(bank), Money.ZERO)));
        } else if (entry instanceof LedgerEntry.Expense expense) {
            Act.Who sharers = expense.sharers();
            List<Participant> players = new ArrayList<>(List.of(expense.payer()));
            players.addAll(sharers.isEveryoneBut() ? List.of() : sharers.players());
            String except = sharers.isEveryoneBut() ? quoted(" except", sharers.players()) : "";
            parts.add(new EntryPart(Verb.EXPENSE, players, expense.amount(), 0, Set.of(), expense.label() + except));
        } else if (entry instanceof LedgerEntry.Paid paid) {
            parts.add(of(paid.payment().paid()));
        }
        return parts;
    }

    /** An earlier release did not store whether a buy-in was a rebuy. */
    private static EntryPart of(Movement movement, Books before) {
        boolean isRebuy = movement.is(Movement.Mark.REBUY)
                || before.accountOf(movement.player()).isPresent();
        Verb verb = !movement.isBuyIn() ? Verb.CASHOUT : isRebuy ? Verb.REBUY : Verb.BUYIN;
        return new EntryPart(
                verb, List.of(movement.player()), movement.amount(), movement.chips(), movement.marks(), "");
    }

    boolean isBuyIn() {
        return verb == Verb.BUYIN || verb == Verb.REBUY;
    }

    /** The parts as one text. A rate goes with the buy-in of its price, where there is one. */
    public static String spelling(List<EntryPart> parts, MoneyFormat money, boolean nightHasChips) {
        List<EntryPart> waiting = new ArrayList<>(parts);
        List<String> clauses = new ArrayList<>();
        while (!waiting.isEmpty()) {
            EntryPart part = waiting.remove(0);
            Optional<EntryPart> rate = waiting.stream()
                    .filter(other -> other.verb == Verb.CHIPS && part.isBuyIn() && other.amount.equals(part.amount))
                    .findAny();
            rate.ifPresent(waiting::remove);
            clauses.add(part.spelling(money, nightHasChips)
                    + rate.map(own -> " for " + own.chips + " chips").orElse("")
                    + Movement.NOTED.stream()
                            .filter(part.marks::contains)
                            .map(mark -> " " + Ids.of(mark))
                            .collect(Collectors.joining()));
        }
        return String.join(", ", clauses);
    }

    public String spelling(MoneyFormat money, boolean nightHasChips) {
        String figure = chips > 0 ? chips + " chips" : money.typed(amount);
        boolean needsUnit = nightHasChips && chips == 0 && verb == Verb.CASHOUT && money.equals(MoneyFormat.PLAIN);
        return switch (verb) {
            case CHIPS -> figure + " for " + money.typed(amount);
            case BANK -> quoted("bank", players);
            case EXPENSE ->
                (quoted("expense", players.subList(0, 1)) + " " + figure + " " + words).strip()
                        + quoted(" for", players.subList(1, players.size()));
            default -> quoted(isBuyIn() ? "buyin" : Ids.of(verb), players) + " " + figure + (needsUnit ? " money" : "");
        };
    }

    /** Empty if there are no players. */
    private static String quoted(String word, List<Participant> players) {
        return players.isEmpty()
                ? ""
                : players.stream()
                        .map(player -> NameFinder.quoted(player.name()))
                        .collect(Collectors.joining(" ", word + " ", ""));
    }
}
