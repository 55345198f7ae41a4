package dev.arbitro.game.poker.ledger.board;

import static dev.arbitro.game.poker.ledger.board.BoardWords.WORDS;

import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every entry as a tree of taps. */
public record Menus(Ledger ledger) {

    private static final int NAMES_PER_ROW = 3;
    private static final int MAX_AMOUNTS = 4;

    /** The path to the first question about a verb that was typed with nothing after it. */
    public static Optional<String> pathOf(Verb verb) {
        return Optional.ofNullable(
                switch (verb) {
                    case REBUY -> "r";
                    case CASHOUT -> "c";
                    default -> null;
                });
    }

    /** The board's own buttons. */
    public Step.Menu<Tapped> root() {
        Step.Choice<Tapped> undo = task('u', Step.Task.UNDO);
        if (!ledger.isOpen()) {
            List<Step.Choice<Tapped>> row =
                    ledger.standing().isEmpty() ? List.of() : List.of(undo, task('h', Step.Task.HISTORY));
            return new Step.Menu<>(Text.of(""), List.of(row));
        }
        return new Step.Menu<>(
                Text.of(""),
                List.of(
                        List.of(
                                choice('r', "rebuy", this::rebuy),
                                choice('c', "cashout", this::cashOut),
                                choice('j', "join", this::join)),
                        List.of(choice('e', "end", this::end), undo, choice('o', "more", Menus::more))));
    }

    private static Step<Tapped> more() {
        return new Step.Menu<>(
                WORDS.say("ask.more"), List.of(List.of(task('h', Step.Task.HISTORY), task('x', Step.Task.CANCEL))));
    }

    /** Each name shows its amount, so the second tap can record it. */
    private Step<Tapped> rebuy() {
        List<List<Step.Choice<Tapped>>> rows = new ArrayList<>(players(
                account -> Balances.item(account.player(), books().money().signed(account.lastBuyIn())),
                account -> new Step.Enter<>(new Tapped.Move(
                        new Movement(Movement.Direction.BUYIN, account.player(), account.lastBuyIn())))));
        // No seat has this key: there are at most 60.
        rows.add(List.of(choice('Z', "other-amount", this::otherAmount)));
        return new Step.Menu<>(WORDS.say("ask.rebuy"), rows);
    }

    private Step<Tapped> otherAmount() {
        return new Step.Menu<>(
                WORDS.say("ask.rebuy"), players(account -> account.player().shown(), pad(Movement.Direction.BUYIN)));
    }

    private Step<Tapped> cashOut() {
        return new Step.Menu<>(WORDS.say("ask.cashout"), players(Menus::tickedIfLeft, pad(Movement.Direction.CASHOUT)));
    }

    private static Text tickedIfLeft(Account account) {
        return Text.concat(
                Text.of(account.hasLeft() ? "✓ " : ""), account.player().shown());
    }

    private Function<Account, Step<Tapped>> pad(Movement.Direction direction) {
        return account -> new AmountPad(books(), direction, account.player()).after("");
    }

    private Step<Tapped> join() {
        List<Money> amounts = books().usualBuyIns();
        List<Step.Choice<Tapped>> row = IntStream.range(0, Math.min(MAX_AMOUNTS, amounts.size()))
                .mapToObj(index -> new Step.Choice<Tapped>(
                        Tap.keyOf(index),
                        WORDS.say("button.me", books().money().of(amounts.get(index))),
                        () -> new Step.Enter<>(new Tapped.Join(amounts.get(index)))))
                .toList();
        return new Step.Menu<>(WORDS.say("ask.join"), List.of(row));
    }

    /** Books that do not balance take a second tap, under the figure by which they are off. */
    private Step<Tapped> end() {
        if (books().isBalanced()) {
            return new Step.Enter<>(new Tapped.End(false));
        }
        Step.Choice<Tapped> spread =
                new Step.Choice<>('s', Balances.spreadButton(), () -> new Step.Enter<>(new Tapped.End(true)));
        Stream<Text> sentences = Stream.concat(
                Stream.of(Balances.imbalance(books().difference(), books().money())),
                new StateWording(books()).unbalancedAdvice().stream());
        return new Step.Menu<>(
                Text.join(" ", sentences.toList()), List.of(List.of(choice('c', "cashout", this::cashOut), spread)));
    }

    private List<List<Step.Choice<Tapped>>> players(
            Function<Account, Text> label, Function<Account, Step<Tapped>> next) {
        List<Account> accounts = books().accounts();
        List<Step.Choice<Tapped>> all = IntStream.range(0, accounts.size())
                .mapToObj(seat -> new Step.Choice<>(
                        Tap.keyOf(seat), label.apply(accounts.get(seat)), () -> next.apply(accounts.get(seat))))
                .toList();
        return IntStream.iterate(0, from -> from < all.size(), from -> from + NAMES_PER_ROW)
                .mapToObj(from -> all.subList(from, Math.min(all.size(), from + NAMES_PER_ROW)))
                .toList();
    }

    private Books books() {
        return ledger.books();
    }

    private static Step.Choice<Tapped> task(char key, Step.Task task) {
        return choice(key, Ids.of(task), () -> new Step.Run<>(task));
    }

    private static Step.Choice<Tapped> choice(char key, String label, Supplier<Step<Tapped>> next) {
        return new Step.Choice<>(key, WORDS.say("button." + label), next);
    }
}
