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
import dev.arbitro.game.poker.ledger.reading.query.LedgerOrder;
import dev.arbitro.game.poker.rules.Money;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The pad of each entry that takes an amount. */
record Pads(Books books) {

    LedgerOrder entering(Act act) {
        return entering(List.of(act), LedgerEntry.House.SAME);
    }

    LedgerOrder entering(List<Act> acts, LedgerEntry.House house) {
        return new LedgerOrder.Enter(LedgerEntry.Movements.of(acts, house, books.money()));
    }

    Step<LedgerOrder> buyIn(Participant player, int depth, Movement.Mark... marks) {
        return pad(
                typed -> WORDS.say("entry.rebuy", player.shown(), typed),
                depth,
                Act.Unit.CENTS,
                size -> entering(new Act(Movement.Direction.BUYIN, player, size, marks)));
    }

    /** Before the first digit it offers all that is on the table. With chips, an amount is confirmed in either unit. */
    Step<LedgerOrder> cashOut(Account account, Movement.Mark... marks) {
        Function<Act.Size, LedgerOrder> entry =
                size -> entering(new Act(Movement.Direction.CASHOUT, account.player(), size, marks));
        Money rest =
                books.onTable().plus(List.of(marks).contains(Movement.Mark.INSTEAD) ? account.lastOut() : Money.ZERO);
        Function<Optional<Money>, Stream<Step.Choice<LedgerOrder>>> confirmations = typed -> typed.isEmpty()
                ? confirming('a', Act.Unit.CENTS, rest, entry).filter(unused -> rest.isPositive())
                : Stream.concat(
                        confirming('c', Act.Unit.CHIPS, typed.get(), entry)
                                .filter(unused -> books.rate().isPresent()),
                        confirming('k', Act.Unit.CENTS, typed.get(), entry));
        return new AmountPad(
                        typed -> WORDS.say("entry.cashout", account.player().shown(), typed), confirmations, 3)
                .after("");
    }

    Step<LedgerOrder> expense(Participant payer) {
        return expense(
                typed -> WORDS.say("ask.amount.expense", payer.shown(), typed),
                3,
                payer,
                new Act.Who(List.of(), true),
                "");
    }

    Step<LedgerOrder> loan(Participant lender, Participant borrower) {
        return expense(
                typed -> WORDS.say("entry.loan", lender.shown(), typed, borrower.shown()),
                4,
                lender,
                Act.Who.only(borrower),
                "");
    }

    private Step<LedgerOrder> expense(
            UnaryOperator<Text> question, int depth, Participant payer, Act.Who sharers, String label) {
        return pad(
                question,
                depth,
                Act.Unit.CENTS,
                size -> new LedgerOrder.Enter(
                        new LedgerEntry.Expense(payer, new Money(size.count()), sharers, label, books.money())));
    }

    /** For an entry that has a single amount. A new one is in the unit of the old. */
    Optional<Step<LedgerOrder>> amountOf(LedgerEntry entry) {
        if (entry instanceof LedgerEntry.Expense old) {
            return Optional.of(new Pads(books.after(old))
                    .expense(
                            typed -> WORDS.say("ask.amount.other", typed), 1, old.payer(), old.sharers(), old.label()));
        }
        if (!(entry instanceof LedgerEntry.Movements old)
                || old.house().rate().isPresent()
                || old.all().stream().map(Movement::amount).distinct().count() != 1) {
            return Optional.empty();
        }
        boolean isInChips = old.all().get(0).chips() > 0;
        return Optional.of(pad(
                typed -> WORDS.say(isInChips ? "ask.chips.other" : "ask.amount.other", typed),
                1,
                isInChips ? Act.Unit.CHIPS : Act.Unit.CENTS,
                size -> {
                    List<Act> acts = old.all().stream()
                            .map(movement -> resized(movement, size))
                            .toList();
                    return new LedgerOrder.Enter(
                            new LedgerEntry.Movements(acts, List.of(), old.house(), old.money(), old.locks()));
                }));
    }

    private static Act resized(Movement movement, Act.Size size) {
        Set<Movement.Mark> marks = new HashSet<>(movement.marks());
        if (movement.isBuyIn() && !marks.remove(Movement.Mark.REBUY)) {
            marks.add(Movement.Mark.JOINS);
        }
        return new Act(movement.direction(), Act.Who.only(movement.player()), size, marks);
    }

    /** How many chips the table's usual buy-in gets. */
    Step<LedgerOrder> rate() {
        return pad(
                typed -> WORDS.say("ask.amount.chips", books.money().of(books.stake()), typed),
                2,
                Act.Unit.CHIPS,
                size -> entering(
                        List.of(),
                        new LedgerEntry.House(Optional.of(new Rate(books.stake(), size.count())), Optional.empty())));
    }

    private Step<LedgerOrder> pad(
            UnaryOperator<Text> question, int depth, Act.Unit unit, Function<Act.Size, LedgerOrder> entry) {
        return new AmountPad(
                        question,
                        typed -> typed.filter(Money::isPositive).stream()
                                .flatMap(amount -> confirming('k', unit, amount, entry)),
                        depth)
                .after("");
    }

    /** The button that records a figure, if it can be one in this unit. */
    private Stream<Step.Choice<LedgerOrder>> confirming(
            char key, Act.Unit unit, Money figure, Function<Act.Size, LedgerOrder> entry) {
        boolean isInChips = unit == Act.Unit.CHIPS;
        Text shown =
                isInChips ? EntryWording.chips(figure.whole()) : books.money().of(figure);
        Act.Size size = isInChips ? Act.Size.ofChips(figure.whole()) : Act.Size.of(figure);
        return isInChips && !(figure.isWhole() && figure.isPositive())
                ? Stream.empty()
                : Stream.of(new Step.Choice<>(
                        key,
                        WORDS.say(key == 'a' ? "button.rest" : "button.amount", shown),
                        () -> new Step.Enter<>(entry.apply(size))));
    }
}
