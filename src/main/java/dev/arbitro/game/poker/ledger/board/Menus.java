package dev.arbitro.game.poker.ledger.board;

import static dev.arbitro.game.poker.ledger.board.BoardWords.WORDS;

import dev.arbitro.core.log.Mend;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.scorekeeping.reading.mending.MendOrder;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.EntryFormat;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.ledger.reading.query.LedgerOrder;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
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
                    case CHIPS -> "ok";
                    case BANK -> "ob";
                    case EXPENSE -> "oe";
                    default -> null;
                });
    }

    /** The board's own buttons. */
    public Step.Menu<LedgerOrder> root() {
        Step.Choice<LedgerOrder> undo = task('u', Step.Task.UNDO);
        if (!ledger.isOpen()) {
            List<Step.Choice<LedgerOrder>> row =
                    ledger.standing().isEmpty() ? List.of() : List.of(undo, task('h', Step.Task.HISTORY));
            return new Step.Menu<>(Text.of(""), List.of(row));
        }
        return new Step.Menu<>(
                Text.of(""),
                Stream.of(
                                amountAlone(),
                                List.of(
                                        choice('r', "rebuy", this::rebuy),
                                        choice('c', "cashout", this::cashOut),
                                        choice('j', "join", this::join)),
                                List.of(choice('e', "end", this::end), undo, choice('o', "more", this::more)))
                        .filter(row -> !row.isEmpty())
                        .toList());
    }

    /** In place of an entry with one amount, the same with another. */
    private List<Step.Choice<LedgerOrder>> amountAlone() {
        return ledger.gap()
                .filter(gap -> gap.kind() == Mend.Kind.EDIT)
                .map(gap -> ledger.whole().standing().get(gap.number() - 1))
                .flatMap(line -> pads().amountOf(EntryFormat.read(line.text())))
                .map(pad -> List.of(choice('a', "only-amount", () -> pad)))
                .orElse(List.of());
    }

    private Step<LedgerOrder> more() {
        return new Step.Menu<>(
                WORDS.say("ask.more"),
                List.of(
                        List.of(
                                choice('k', "chips", () -> pads().rate()),
                                choice('b', "bank", this::bank),
                                choice('e', "expense", this::expense)),
                        List.of(
                                choice('l', "loan", this::loan),
                                task('h', Step.Task.HISTORY),
                                task('x', Step.Task.CANCEL))));
    }

    private Step<LedgerOrder> bank() {
        return who(
                "ask.bank",
                player -> new Step.Enter<>(
                        pads().entering(List.of(), new LedgerEntry.House(Optional.empty(), Optional.of(player)))));
    }

    private Step<LedgerOrder> expense() {
        return who("ask.expense", pads()::expense);
    }

    private Step<LedgerOrder> loan() {
        return who(
                "ask.lender",
                lender -> new Step.Menu<>(
                        WORDS.say("ask.borrower", lender.shown()),
                        players(
                                account -> !account.player().equals(lender),
                                account -> account.player().shown(),
                                account -> pads().loan(lender, account.player()))));
    }

    private Step<LedgerOrder> rebuy() {
        // No seat has these two keys: there are at most 60.
        List<Step.Choice<LedgerOrder>> others = new ArrayList<>(List.of(otherAmount(3)));
        if (books().bank().isPresent()) {
            others.add(choice(
                    'Y',
                    "paid-now",
                    () -> rebuy("ask.rebuy.paid", List.of(otherAmount(4, Movement.Mark.PAID)), Movement.Mark.PAID)));
        }
        return rebuy("ask.rebuy", others);
    }

    /** Each name shows its amount, so the tap on it can record it. */
    private Step<LedgerOrder> rebuy(String question, List<Step.Choice<LedgerOrder>> others, Movement.Mark... marks) {
        Act.Size same = new Act.Size(Act.Unit.LAST_BUY_IN, 0, 1);
        List<List<Step.Choice<LedgerOrder>>> rows = new ArrayList<>(players(
                account -> true,
                account -> Balances.item(account.player(), books().money().signed(account.lastBuyIn())),
                account -> new Step.Enter<>(
                        pads().entering(new Act(Movement.Direction.BUYIN, account.player(), same, marks)))));
        rows.add(others);
        return new Step.Menu<>(WORDS.say(question), rows);
    }

    private Step.Choice<LedgerOrder> otherAmount(int depth, Movement.Mark... marks) {
        return choice('Z', "other-amount", () -> who("ask.rebuy", player -> pads().buyIn(player, depth, marks)));
    }

    private Step<LedgerOrder> cashOut() {
        return new Step.Menu<>(
                WORDS.say("ask.cashout"),
                players(
                        account -> true,
                        account -> Text.concat(
                                Text.of(account.hasLeft() ? "✓ " : ""),
                                account.player().shown()),
                        account -> account.hasLeft() ? secondCashOut(account) : pads().cashOut(account)));
    }

    private Step<LedgerOrder> secondCashOut(Account account) {
        Text first = books().money().of(account.lastOut());
        return new Step.Menu<>(
                WORDS.say("cashout.second", account.player().shown(), first),
                List.of(List.of(
                        new Step.Choice<>(
                                'i',
                                WORDS.say("button.cashout.instead", first),
                                () -> pads().cashOut(account, Movement.Mark.INSTEAD)),
                        new Step.Choice<>(
                                'm',
                                WORDS.say("button.cashout.more", first),
                                () -> pads().cashOut(account, Movement.Mark.MORE)))));
    }

    private Step<LedgerOrder> who(String question, Function<Participant, Step<LedgerOrder>> next) {
        return new Step.Menu<>(
                WORDS.say(question),
                players(account -> true, account -> account.player().shown(), account -> next.apply(account.player())));
    }

    private Pads pads() {
        return new Pads(books());
    }

    private Step<LedgerOrder> join() {
        List<Money> amounts = books().usualBuyIns();
        List<Step.Choice<LedgerOrder>> row = IntStream.range(0, Math.min(MAX_AMOUNTS, amounts.size()))
                .mapToObj(index -> new Step.Choice<LedgerOrder>(
                        Step.keyOf(index),
                        WORDS.say("button.me", books().money().of(amounts.get(index))),
                        () -> new Step.Enter<>(new LedgerOrder.Join(amounts.get(index)))))
                .toList();
        String mend = ledger.gap()
                .map(gap -> MendOrder.opening(gap.kind(), gap.number()))
                .orElse("");
        return new Step.Menu<>(WORDS.say("ask.join", Text.code("/ledger " + mend + "buyin Dario 20")), List.of(row));
    }

    /** Books that do not balance take a second tap, under the figure by which they are off. */
    private Step<LedgerOrder> end() {
        if (books().isBalanced()) {
            return new Step.Enter<>(new LedgerOrder.End(false, Optional.empty()));
        }
        Step.Choice<LedgerOrder> spread = new Step.Choice<>(
                's', Balances.spreadButton(), () -> new Step.Enter<>(new LedgerOrder.End(true, Optional.empty())));
        Stream<Text> sentences = Stream.concat(
                Stream.of(Balances.imbalance(books().difference(), books().money())),
                new StateWording(books()).unbalancedAdvice().stream());
        return new Step.Menu<>(
                Text.join(" ", sentences.toList()),
                List.of(Stream.concat(
                                books().lastToCashOut().map(this::theRest).stream(),
                                Stream.of(choice('c', "cashout", this::cashOut), spread))
                        .toList()));
    }

    private Step.Choice<LedgerOrder> theRest(Participant player) {
        Money rest = books().onTable();
        return new Step.Choice<>(
                'a',
                WORDS.say("entry.cashout", player.shown(), books().money().of(rest)),
                () -> new Step.Enter<>(
                        pads().entering(new Act(Movement.Direction.CASHOUT, player, Act.Size.of(rest)))));
    }

    private List<List<Step.Choice<LedgerOrder>>> players(
            Predicate<Account> offered, Function<Account, Text> label, Function<Account, Step<LedgerOrder>> next) {
        List<Account> accounts = books().accounts();
        List<Step.Choice<LedgerOrder>> all = IntStream.range(0, accounts.size())
                .filter(seat -> offered.test(accounts.get(seat)))
                .mapToObj(seat -> new Step.Choice<>(
                        Step.keyOf(seat), label.apply(accounts.get(seat)), () -> next.apply(accounts.get(seat))))
                .toList();
        return IntStream.iterate(0, from -> from < all.size(), from -> from + NAMES_PER_ROW)
                .mapToObj(from -> all.subList(from, Math.min(all.size(), from + NAMES_PER_ROW)))
                .toList();
    }

    private Books books() {
        return ledger.books();
    }

    private static Step.Choice<LedgerOrder> task(char key, Step.Task task) {
        return choice(key, Ids.of(task), () -> new Step.Run<>(task));
    }

    private static Step.Choice<LedgerOrder> choice(char key, String label, Supplier<Step<LedgerOrder>> next) {
        return new Step.Choice<>(key, WORDS.say("button." + label), next);
    }
}
