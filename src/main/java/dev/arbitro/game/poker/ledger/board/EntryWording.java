package dev.arbitro.game.poker.ledger.board;

import static dev.arbitro.game.poker.ledger.board.BoardWords.WORDS;

import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.EntryFormat;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says in one line what an entry did. */
final class EntryWording {

    private EntryWording() {}

    static Text headline(Line line) {
        LedgerEntry entry = EntryFormat.read(line.text());
        if (entry instanceof LedgerEntry.Movements movements) {
            return headline(movements);
        }
        if (entry instanceof LedgerEntry.Expense expense) {
            return of(expense);
        }
        if (entry instanceof LedgerEntry.Paid paid) {
            return paid.payment().paid().wordedAs("debt.paid");
        }
        if (entry instanceof LedgerEntry.Result result) {
            return WORDS.say("entry.result", Dates.inWords(result.day()));
        }
        return entry instanceof LedgerEntry.End end
                ? WORDS.say("entry.end", end.settleUp().transfers().size())
                : WORDS.say("entry.cancel");
    }

    private static Text headline(LedgerEntry.Movements entry) {
        Map<Movement.Direction, List<Movement>> byDirection = entry.all().stream()
                .collect(Collectors.groupingBy(Movement::direction, TreeMap::new, Collectors.toList()));
        Stream<Text> movements = byDirection.values().stream().map(alike -> sentence(alike, entry.money()));
        return Text.join(
                ". ",
                Stream.concat(movements, of(entry.house(), entry.money()).stream())
                        .toList());
    }

    static List<Text> of(LedgerEntry.House house, MoneyFormat money) {
        return Stream.concat(
                        house.rate().stream()
                                .map(rate -> WORDS.say("entry.rate", chips(rate.chips()), money.of(rate.money()))),
                        house.bank().stream().map(bank -> WORDS.say("entry.bank", bank.shown())))
                .toList();
    }

    static Text of(LedgerEntry.Expense expense) {
        Text payer = expense.payer().shown();
        Text amount = expense.money().of(expense.amount());
        List<Participant> named = expense.sharers().players();
        Text names = Balances.names(named);
        if (expense.isHandedOver()) {
            return WORDS.say(expense.label().isEmpty() ? "entry.loan" : "entry.advance", payer, amount, names);
        }
        Text what = expense.label().isEmpty()
                ? amount
                : WORDS.say("entry.labelled", amount, PlayerText.name(expense.label()));
        String key = named.isEmpty() ? "" : expense.sharers().isEveryoneBut() ? ".except" : ".for";
        return WORDS.say("entry.expense" + key, payer, what, names);
    }

    static Text chips(long count) {
        return WORDS.say("chips", Text.number(count), count);
    }

    /** For movements that all go in one direction. */
    private static Text sentence(List<Movement> alike, MoneyFormat money) {
        boolean areRebuys = alike.stream().allMatch(movement -> movement.is(Movement.Mark.REBUY));
        String key = "entry." + (areRebuys ? "rebuy" : Ids.of(alike.get(0).direction()));
        if (alike.size() > Balances.MAX_NAMED) {
            Money sum = Money.sum(alike.stream().map(Movement::amount).toList());
            return WORDS.say(key + ".count", alike.size(), money.of(sum));
        }
        List<Text> names = alike.stream()
                .map(Movement::player)
                .distinct()
                .map(Participant::shown)
                .toList();
        long kinds = alike.stream()
                .map(movement -> List.of(movement.amount(), movement.chips(), notesOn(movement)))
                .distinct()
                .count();
        if (names.size() == alike.size() && kinds == 1) {
            Movement first = alike.get(0);
            return noted(
                    WORDS.say(names.size() == 1 ? key : key + ".each", Text.and(names), amount(first, money)), first);
        }
        return WORDS.say(
                key + ".list",
                Text.join(
                        " · ",
                        alike.stream()
                                .map(movement ->
                                        noted(Balances.item(movement.player(), amount(movement, money)), movement))
                                .toList()));
    }

    private static Text amount(Movement movement, MoneyFormat money) {
        Text amount = money.of(movement.amount());
        return movement.chips() == 0 ? amount : WORDS.say("entry.labelled", amount, chips(movement.chips()));
    }

    private static List<Movement.Mark> notesOn(Movement movement) {
        return Movement.NOTED.stream().filter(movement::is).toList();
    }

    private static Text noted(Text said, Movement movement) {
        Text noted = said;
        for (Movement.Mark mark : notesOn(movement)) {
            noted = WORDS.say("entry.noted." + Ids.of(mark), noted);
        }
        return noted;
    }
}
