package dev.arbitro.game.poker.ledger.board;

import static dev.arbitro.game.poker.ledger.board.BoardWords.WORDS;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Rate;
import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;

/** The pad of each entry that takes an amount. */
record Pads(Books books) {

    Step<Tapped> buyIn(Participant player, int depth, Movement.Mark... marks) {
        return forMoney(
                typed -> WORDS.say("entry.rebuy", player.shown(), typed),
                depth,
                amount -> Tapped.of(new Act(Movement.Direction.BUYIN, player, Act.Size.of(amount), marks), books));
    }

    /** Before the first digit it offers all that is on the table. With chips, an amount is confirmed in either unit. */
    Step<Tapped> cashOut(Account account, Movement.Mark... marks) {
        Function<Act.Size, Tapped> entry =
                size -> Tapped.of(new Act(Movement.Direction.CASHOUT, account.player(), size, marks), books);
        Money rest =
                books.onTable().plus(List.of(marks).contains(Movement.Mark.INSTEAD) ? account.lastOut() : Money.ZERO);
        Function<Optional<Money>, List<Step.Choice<Tapped>>> confirmations = typed -> {
            Money amount = typed.orElse(rest);
            Text shown = books.money().of(amount);
            List<Step.Choice<Tapped>> choices = new ArrayList<>();
            if (typed.isPresent() && books.rate().isPresent() && amount.isWhole() && amount.isPositive()) {
                long chips = wholeOf(amount);
                choices.add(AmountPad.entering(
                        'c', "button.amount", EntryWording.chips(chips), entry.apply(Act.Size.ofChips(chips))));
            }
            if (typed.isPresent() || rest.isPositive()) {
                choices.add(AmountPad.entering(
                        typed.isPresent() ? 'k' : 'a',
                        typed.isPresent() ? "button.amount" : "button.rest",
                        shown,
                        entry.apply(Act.Size.of(amount))));
            }
            return choices;
        };
        return new AmountPad(
                        typed -> WORDS.say("entry.cashout", account.player().shown(), typed), confirmations, 3)
                .after("");
    }

    Step<Tapped> expense(Participant payer) {
        return forMoney(
                typed -> WORDS.say("ask.amount.expense", payer.shown(), typed),
                3,
                amount -> expense(payer, amount, new Act.Who(List.of(), true)));
    }

    Step<Tapped> loan(Participant lender, Participant borrower) {
        return forMoney(
                typed -> WORDS.say("entry.loan", lender.shown(), typed, borrower.shown()),
                4,
                amount -> expense(lender, amount, Act.Who.only(borrower)));
    }

    private Tapped expense(Participant payer, Money amount, Act.Who sharers) {
        return new Tapped.Entry(new LedgerEntry.Expense(payer, amount, sharers, "", books.money()));
    }

    /** For an entry that has a single amount. A new one is in the unit of the old. */
    Optional<Step<Tapped>> amountOf(LedgerEntry entry) {
        UnaryOperator<Text> howMuch = typed -> WORDS.say("ask.amount.other", typed);
        if (entry instanceof LedgerEntry.Expense old) {
            return Optional.of(forMoney(
                    howMuch,
                    1,
                    amount -> new Tapped.Entry(
                            new LedgerEntry.Expense(old.payer(), amount, old.sharers(), old.label(), old.money()))));
        }
        if (!(entry instanceof LedgerEntry.Movements old)
                || old.house().rate().isPresent()
                || old.all().stream().map(Movement::amount).distinct().count() != 1) {
            return Optional.empty();
        }
        Function<Act.Size, Tapped> resized = size -> new Tapped.Entry(new LedgerEntry.Movements(
                old.all().stream().map(movement -> resized(movement, size)).toList(),
                List.of(),
                old.house(),
                old.money(),
                old.locks()));
        return Optional.of(
                old.all().get(0).chips() > 0
                        ? forChips(
                                typed -> WORDS.say("ask.chips.other", typed),
                                1,
                                chips -> resized.apply(Act.Size.ofChips(chips)))
                        : forMoney(howMuch, 1, amount -> resized.apply(Act.Size.of(amount))));
    }

    private static Act resized(Movement movement, Act.Size size) {
        Set<Movement.Mark> marks = new HashSet<>(movement.marks());
        if (movement.isBuyIn() && !marks.remove(Movement.Mark.REBUY)) {
            marks.add(Movement.Mark.JOINS);
        }
        return new Act(movement.direction(), Act.Who.only(movement.player()), size, marks);
    }

    /** How many chips the table's usual buy-in gets. */
    Step<Tapped> rate() {
        return forChips(
                typed -> WORDS.say("ask.amount.chips", books.money().of(books.stake()), typed),
                2,
                chips -> Tapped.of(
                        List.of(),
                        new LedgerEntry.House(Optional.of(new Rate(books.stake(), chips)), Optional.empty()),
                        books));
    }

    private static Step<Tapped> forChips(UnaryOperator<Text> question, int depth, LongFunction<Tapped> entry) {
        return new AmountPad(
                        question,
                        typed -> typed.filter(Money::isWhole).filter(Money::isPositive).map(Pads::wholeOf).stream()
                                .map(chips -> AmountPad.entering(
                                        'k', "button.amount", EntryWording.chips(chips), entry.apply(chips)))
                                .toList(),
                        depth)
                .after("");
    }

    private Step<Tapped> forMoney(UnaryOperator<Text> question, int depth, Function<Money, Tapped> entry) {
        return new AmountPad(
                        question,
                        typed -> typed.filter(Money::isPositive).stream()
                                .map(amount -> AmountPad.entering(
                                        'k', "button.amount", books.money().of(amount), entry.apply(amount)))
                                .toList(),
                        depth)
                .after("");
    }

    private static long wholeOf(Money amount) {
        return amount.cents() / Money.ONE.cents();
    }
}
