package dev.arbitro.game.poker.ledger.board;

import static dev.arbitro.game.poker.ledger.board.BoardWords.WORDS;

import dev.arbitro.core.log.Participant;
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

    /** More names than this would hide the sentence around them. */
    private static final int MAX_NAMED = 8;

    Text onTable() {
        Money left = books.onTable();
        String key = left.isPositive() ? "state.on-table" : books.isBalanced() ? "state.balanced" : "state.overdrawn";
        return WORDS.say(key, books.money().of(left.abs()), books.money().of(books.totalIn()));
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
        if (expenses.size() > MAX_NAMED) {
            Money sum =
                    Money.sum(expenses.stream().map(LedgerEntry.Expense::amount).toList());
            lines.add(WORDS.say("state.expenses", expenses.size(), books.money().of(sum)));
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
        List<Text> names = books.stillPlaying().stream().map(Participant::shown).toList();
        Text who = names.size() > MAX_NAMED ? WORDS.say("state.players", names.size()) : Text.and(names);
        return names.isEmpty() ? Optional.empty() : Optional.of(WORDS.say(key, who, names.size()));
    }
}
