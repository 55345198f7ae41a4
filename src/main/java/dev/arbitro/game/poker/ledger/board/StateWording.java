package dev.arbitro.game.poker.ledger.board;

import static dev.arbitro.game.poker.ledger.board.BoardWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Words where a night's books stand. */
public record StateWording(Books books) {

    Text onTable() {
        Money left = books.onTable();
        String key = left.isPositive() ? "state.on-table" : books.isBalanced() ? "state.balanced" : "state.overdrawn";
        return WORDS.say(key, books.money().of(left.abs()));
    }

    /** A line for each player. */
    List<Text> accounts() {
        return books.accounts().stream().map(this::line).toList();
    }

    /** The same, in as few lines as fit. */
    List<Text> inAndOut() {
        MoneyFormat money = books.money();
        return Balances.inLines(books.accounts().stream()
                .map(account -> Balances.item(
                        account.player(),
                        account.hasCashedOut()
                                ? Text.concat(money.of(account.in()), Text.of(" → "), money.of(account.out()))
                                : money.of(account.in())))
                .toList());
    }

    private Text line(Account account) {
        MoneyFormat money = books.money();
        Text line = WORDS.say(
                account.hasLeft() ? "account.left" : account.hasCashedOut() ? "account.back" : "account.playing",
                account.player().shown(),
                money.of(account.in()),
                money.of(account.out()),
                money.signed(account.net()));
        Money paid = account.paid();
        return paid.equals(Money.ZERO)
                ? line
                : WORDS.say(paid.isPositive() ? "account.paid" : "account.was-paid", line, money.of(paid.abs()));
    }

    /** The rate, the bank and the expenses. */
    List<Text> besides() {
        List<Text> lines =
                new ArrayList<>(EntryWording.of(new LedgerEntry.House(books.rate(), books.bank()), books.money()));
        List<LedgerEntry.Expense> expenses = books.expenses();
        if (expenses.size() > Balances.MAX_NAMED) {

            lines.add(WORDS.say("state.expenses", expenses.size(), books.money().of(books.spent())));
        } else {
            expenses.forEach(expense -> lines.add(EntryWording.of(expense)));
        }
        return lines;
    }

    /** Who may have been forgotten, and what spreading would do. */
    public List<Text> unbalancedAdvice() {
        Optional<Text> forgotten =
                books.onTable().isPositive() ? stillPlaying("state.not-cashed-out") : Optional.empty();
        return Stream.concat(forgotten.stream(), Stream.of(Balances.spreadAdvice(books.difference())))
                .toList();
    }

    /** The sentence with the names of those who have not cashed out, if there are any. */
    Optional<Text> stillPlaying(String key) {
        return Optional.of(books.stillPlaying())
                .filter(players -> !players.isEmpty())
                .map(players -> WORDS.say(key, Balances.names(players), players.size()));
    }
}
