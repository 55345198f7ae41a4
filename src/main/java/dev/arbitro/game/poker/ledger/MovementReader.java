package dev.arbitro.game.poker.ledger;

import static dev.arbitro.game.poker.ledger.LedgerWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Request;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.core.scorekeeping.Roster;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Movement.Direction;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.money.Clause;
import dev.arbitro.game.poker.money.Keyword;
import dev.arbitro.game.poker.money.MoneyText;
import dev.arbitro.game.poker.money.Term;
import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Reads the buy-ins and cash-outs of one text. A word for the direction may open the text or follow the names, and it holds
 * for the players after them too: {@code buyin Anna 20 Bruno 50}, {@code Anna buys in 20, Bruno 50}.
 */
final class MovementReader {

    private static final Set<Keyword> KEYWORDS =
            Set.of(Keyword.IN, Keyword.OUT, Keyword.LOCKED, Keyword.EVERYONE, Keyword.ME);

    private final TypedEntry typed;
    private final Books books;
    private final PlayerFinder players;
    private final MovementRefusals refusals;
    private final MoneyText text;
    private final List<Movement> movements = new ArrayList<>();

    /** The latest word for a direction, which holds for amounts that have none of their own. */
    private Optional<Verb> current;

    /** Repairs take their names and amounts from {@code usual}, which for a first entry is the night before. */
    MovementReader(TypedEntry typed, Books books, Books usual, Request request) {
        this.typed = typed;
        this.books = books;
        this.players = new PlayerFinder(books, request);
        this.refusals = new MovementRefusals(typed.text(), books, usual);
        this.text = new MoneyText(
                typed.text().input(),
                EntryText.stretches(typed.text().rest()),
                KEYWORDS,
                players::isKnown,
                books.money().currency());
        this.current = typed.verb();
    }

    LedgerEntry.Movements read() {
        boolean locks = text.take(Keyword.LOCKED).isPresent();
        text.takeOpeningKeyword(Set.of(Keyword.IN, Keyword.OUT)).ifPresent(key -> current = Optional.of(agreeing(key)));
        boolean isSentence = current.isEmpty();
        List<Clause> clauses = text.clauses();
        if (clauses.isEmpty()) {
            throw refusals.noPlayers().toException();
        }
        for (Clause clause : clauses) {
            read(clause, isSentence, clause.equals(clauses.get(clauses.size() - 1)), clauses.size() == 1);
        }
        return new LedgerEntry.Movements(List.copyOf(movements), text.format(), locks);
    }

    private void read(Clause clause, boolean isSentence, boolean isLast, boolean isOnly) {
        List<Term> terms = termsOf(clause, isSentence);
        boolean hasKeyword = !terms.isEmpty() && terms.get(0) instanceof Term.Key;
        if (hasKeyword) {
            current = Optional.of(agreeing(terms.get(0)));
        }
        Verb verb = current.or(() -> bustIn(clause))
                .orElseThrow(() -> refusals.noDirection().toException());
        if (clause.who().isEmpty()) {
            throw refusals.noName(clause.word()).toException();
        }
        List<PlayerFinder.Named> named = players.in(clause, isSentence);
        if (clause.figures().isEmpty()) {
            // In "rebuy Anna 50 thanks", the last word has not lost its amount.
            boolean repeats = verb == Verb.REBUY && (hasKeyword || isOnly);
            named.forEach(one -> add(verb, one, lastBuyIn(one, verb, repeats, clause), isSentence));
            return;
        }
        readAmounts(terms, verb, (each, amount) -> named.forEach(one -> add(each, one, amount, isSentence)));
        Term last = terms.get(terms.size() - 1);
        if (last instanceof Term.Key) {
            if (isLast && directionOf(verbOf(last)) != directionOf(verb)) {
                throw Clause.noAmount(last.word()).toException();
            }
            current = Optional.of(verbOf(last));
        }
    }

    /** With each keyword before its amount, also where it was typed after it, as in {@code Anna 35 out}. */
    private static List<Term> termsOf(Clause clause, boolean isSentence) {
        List<Term> terms = new ArrayList<>(clause.what());
        terms.removeIf(term -> term.is(Keyword.EACH));
        boolean keywordsFollow = isSentence
                && IntStream.range(0, terms.size())
                        .allMatch(index -> terms.get(index) instanceof Term.Key == (index % 2 == 1))
                && terms.size() % 2 == 0;
        for (int index = 0; keywordsFollow && index < terms.size(); index += 2) {
            Collections.swap(terms, index, index + 1);
        }
        return terms;
    }

    /** Each keyword has one amount, as in {@code 20 out 35}. */
    private static void readAmounts(List<Term> terms, Verb first, BiConsumer<Verb, Money> action) {
        Verb verb = first;
        for (int index = 0; index < terms.size(); index++) {
            if (!(terms.get(index) instanceof Term.Figure)) {
                verb = verbOf(terms.get(index));
                continue;
            }
            List<Term> run = terms.stream()
                    .skip(index)
                    .takeWhile(Term.Figure.class::isInstance)
                    .toList();
            Term.Figure figure = new Clause(List.of(), run).onlyFigure();
            if (verb != Verb.CASHOUT && !figure.size().isPositive()) {
                throw refusal(CommonError.BAD_OPTION, figure.word(), "buyin.zero")
                        .toException();
            }
            action.accept(verb, figure.requireUnsigned());
        }
    }

    /** {@code Anna busted} needs no other word. */
    private static Optional<Verb> bustIn(Clause clause) {
        return clause.what().size() == 1
                        && Keyword.BUST.isSpelled(clause.what().get(0).word())
                ? Optional.of(Verb.CASHOUT)
                : Optional.empty();
    }

    private Money lastBuyIn(PlayerFinder.Named named, Verb verb, boolean repeats, Clause clause) {
        Optional<Account> account = books.accountOf(named.player());
        if (account.isEmpty() && verb != Verb.BUYIN) {
            throw refusals.stranger(named.word(), verb).toException();
        }
        return account.filter(unused -> repeats)
                .map(Account::lastBuyIn)
                .orElseThrow(() -> refusals.noAmount(clause, verb).toException());
    }

    private void add(Verb verb, PlayerFinder.Named named, Money amount, boolean isSentence) {
        Participant player = named.player();
        boolean hasBoughtIn = books.accountOf(player).isPresent()
                || movements.stream().anyMatch(earlier -> earlier.player().equals(player));
        boolean mayBeNew = verb == Verb.BUYIN
                || (verb == Verb.REBUY
                        && !isSentence
                        && new Roster(books.players()).nearTo(player.name()).isEmpty());
        if (!hasBoughtIn && !mayBeNew) {
            throw refusals.stranger(named.word(), verb).toException();
        }
        movements.add(new Movement(directionOf(verb), player, amount));
    }

    /** The first amount must go the way that the text's own verb says. */
    private Verb agreeing(Term keyword) {
        Verb verb = verbOf(keyword);
        if (movements.isEmpty()
                && typed.verb()
                        .filter(own -> directionOf(own) != directionOf(verb))
                        .isPresent()) {
            throw refusals.bothDirections(keyword.word()).toException();
        }
        return verb;
    }

    private static Verb verbOf(Term keyword) {
        if (keyword.is(Keyword.OUT)) {
            return Verb.CASHOUT;
        }
        return Keyword.REBUY.isSpelled(keyword.word()) ? Verb.REBUY : Verb.BUYIN;
    }

    private static Direction directionOf(Verb verb) {
        return verb == Verb.CASHOUT ? Direction.CASHOUT : Direction.BUYIN;
    }
}
