package dev.arbitro.game.poker.ledger.reading.check;

import static dev.arbitro.game.poker.ledger.reading.check.CheckWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.reading.group.LedgerParts;
import dev.arbitro.game.poker.ledger.reading.group.PlayerTerms;
import dev.arbitro.game.poker.ledger.reading.scan.LedgerWord;
import dev.arbitro.game.poker.ledger.reading.scan.asides.AsideWord;
import dev.arbitro.game.poker.ledger.reading.scan.questions.Subject;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Answers a question from the books. One that is not understood gets figures that say what they are, and so mislead nobody. The board, which follows the answer, says the rest. */
public record Answers(Books books, Request request) {

    /** Empty where the board's own first line is the answer. */
    Optional<Text> to(Input question, LedgerParts.Remark remark) {
        if (remark.mood() != Mood.QUESTION) {
            return Optional.of(remark.mood() == Mood.DENIAL ? Mood.DENIAL.nothingRecorded() : say("blinds"));
        }
        Optional<Subject> subject = Subject.of(question);
        if (subject.isPresent()) {
            return about(subject.get());
        }
        List<Term> terms = remark.terms();
        List<Text> own = positions(
                terms.stream().flatMap(term -> playerIn(term).stream()).toList());
        List<Text> sentences = new ArrayList<>(own.isEmpty() ? totals() : own);
        if (!own.isEmpty() && !terms.stream().allMatch(Answers::isUnderstood)) {
            sentences.add(0, say("tonight"));
        }
        if (readsLikeEntry(terms)) {
            sentences.add(Mood.QUESTION.nothingRecorded());
        }
        return Optional.of(Text.join(" ", sentences));
    }

    /** What went in and came out, and then the results so far, or by how much the books are off. */
    private List<Text> totals() {
        MoneyFormat money = books.money();
        List<Text> sentences =
                new ArrayList<>(List.of(say("totals", money.of(books.totalIn()), money.of(books.totalOut()))));
        if (books.stillPlaying().isEmpty() || !books.onTable().isPositive()) {
            sentences.add(books.isBalanced() ? say("even") : Balances.imbalance(books.difference(), money));
        } else {
            sentences.add(say("on-table", money.of(books.onTable()), Balances.names(books.stillPlaying())));
        }
        List<Text> results = books.accounts().stream()
                .filter(Account::hasLeft)
                .sorted(Comparator.comparing(Account::net).reversed())
                .map(account -> Balances.item(account.player(), money.signed(account.net())))
                .toList();
        if (!results.isEmpty() && results.size() <= Balances.MAX_NAMED) {
            sentences.add(say("results", Text.join(" · ", results)));
        }
        return sentences;
    }

    private static boolean isUnderstood(Term term) {
        boolean isStrange = term.meanings().stream()
                .allMatch(meaning -> meaning == MoneyWord.UNREAD
                        || meaning == MoneyWord.HEDGE
                        || (meaning instanceof Name name && !name.isKnown()));
        return !isStrange || Subject.knows(term.word());
    }

    private static boolean readsLikeEntry(List<Term> terms) {
        boolean isOfSomebody = terms.stream().anyMatch(term -> PlayerTerms.isPlayer(term) || term.is(Amount.class));
        return terms.stream().noneMatch(term -> term.is(Common.ASKS) || term.is(EntryWord.SHOW))
                && terms.stream()
                        .anyMatch(term -> (term.is(EntryWord.class) && !term.is(EntryWord.GAME))
                                || AsideWord.isSureVerb(term)
                                || (isOfSomebody
                                        && (MoneyWord.isAny(term, MoneyWord.INWARD)
                                                || MoneyWord.isAny(term, MoneyWord.OUTWARD))));
    }

    private Optional<Participant> playerIn(Term term) {
        return term.is(Common.ME) || term.is(LedgerWord.SPEAKER)
                ? ChatPlayers.sender(books.players(), request)
                : term.as(Name.class).map(Name::player);
    }

    /** Where these players stand, if they play tonight. */
    public List<Text> positions(List<Participant> players) {
        return players.stream()
                .flatMap(player -> books.accountOf(player).stream())
                .distinct()
                .limit(Balances.MAX_NAMED)
                .map(this::position)
                .toList();
    }

    private Text position(Account account) {
        MoneyFormat money = books.money();
        return say(
                account.hasLeft() ? "left" : account.hasCashedOut() ? "back" : "playing",
                account.player().shown(),
                money.of(account.in()),
                money.of(account.out()),
                money.signed(account.net()),
                say(account.rebuys() == 0 ? "no-rebuys" : "rebuys", account.rebuys()));
    }

    /** Nobody's result is known before they cash out. */
    private Optional<Text> about(Subject subject) {
        List<Account> left = books.accounts().stream().filter(Account::hasLeft).toList();
        MoneyFormat money = books.money();
        return switch (subject) {
            case BEST -> Optional.of(extreme("best", left, Account::net, 1, money::signed));
            case WORST -> Optional.of(extreme("worst", left, Account::net, -1, money::signed));
            case DEEPEST -> Optional.of(extreme("deepest", books.accounts(), Account::in, 1, money::of));
            case PLAYING ->
                Optional.of(
                        books.stillPlaying().isEmpty()
                                ? say("all-out")
                                : say("still-playing", Balances.names(books.stillPlaying())));
            case BALANCE -> Optional.of(balance());
            case TABLE -> Optional.empty();
        };
    }

    private Text balance() {
        if (books.isBalanced()) {
            return say("balanced");
        }
        return books.stillPlaying().isEmpty() || !books.onTable().isPositive()
                ? Balances.imbalance(books.difference(), books.money())
                : say("too-early", Balances.names(books.stillPlaying()));
    }

    /** All who share the highest figure, or with a sign of -1 the lowest. */
    private static Text extreme(
            String key,
            List<Account> accounts,
            Function<Account, Money> figure,
            int sign,
            Function<Money, Text> shown) {
        return accounts.stream()
                .map(figure)
                .max(Comparator.comparing(amount -> amount.times(sign)))
                .map(top -> say(
                        key,
                        Balances.names(accounts.stream()
                                .filter(account -> figure.apply(account).equals(top))
                                .map(Account::player)
                                .toList()),
                        shown.apply(top)))
                .orElse(say("no-results"));
    }

    private static Text say(String key, Object... arguments) {
        return WORDS.say("answer." + key, arguments);
    }
}
