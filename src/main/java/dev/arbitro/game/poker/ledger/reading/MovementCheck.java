package dev.arbitro.game.poker.ledger.reading;

import static dev.arbitro.game.poker.ledger.reading.LedgerReadingWords.WORDS;
import static dev.arbitro.game.poker.ledger.reading.LedgerReadingWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.Names;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.money.check.OneCurrency;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Count;
import dev.arbitro.game.poker.money.group.Crowd;
import dev.arbitro.game.poker.money.group.Deed;
import dev.arbitro.game.poker.money.group.Figure;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes an entry's clauses into buy-ins and cash-outs. A clause with no verb has that of the one before it, as in
 * {@code buyin Anna 20 Bruno 50} and {@code Anna buys in 20, Bruno 50}.
 */
final class MovementCheck {

    /** A longer product, such as {@code 20x10}, is stored as its sum. */
    private static final int MAX_REPEATS = 9;

    private final LedgerParts.Entry entry;
    private final Input input;
    private final Request request;
    private final ClausePlayers players;
    private final Books usual;
    private final List<Movement> movements = new ArrayList<>();

    /** With the movements so far. */
    private Books books;

    private Optional<Deed> carried = Optional.empty();

    /** Amounts are offered from {@code usual}, which for a first entry is the night before. */
    MovementCheck(LedgerParts.Entry entry, Input input, Books books, Books usual, Request request) {
        this.entry = entry;
        this.input = input;
        this.request = request;
        this.players = new ClausePlayers(entry.clauses(), request);
        this.books = books;
        this.usual = usual;
    }

    LedgerEntry.Movements movements() {
        MoneyFormat money = OneCurrency.of(entry.terms(), books.money());
        if (entry.clauses().stream()
                .allMatch(clause -> clause.who().isEmpty()
                        && !clause.hasFigure()
                        && !clause.has(MoneyWord.SPEAKER)
                        && !clause.has(MoneyWord.REBUY))) {
            throw noPlayers().toException();
        }
        entry.clauses().forEach(this::read);
        if (movements.isEmpty()) {
            throw atEnd(CommonError.CONTRADICTION, "total.same").toException();
        }
        return new LedgerEntry.Movements(List.copyOf(movements), money, entry.locks());
    }

    private void read(Clause clause) {
        List<Deed> deeds = clause.deeds();
        if (deeds.isEmpty()) {
            throw (carried.isEmpty() ? noDirection(clause) : clause.noAmount()).toException();
        }
        List<Deed> verbs = deeds.stream().map(deed -> verbOf(deed, clause)).toList();
        if (!clause.hasFigure()
                && clause.who().stream().allMatch(who -> who.is(Crowd.class))
                && input.text().startsWith(":", clause.word().end())) {
            // "everyone cashes out: Tom 45, Sara 5" only gives the verb.
            carried = Optional.of(verbs.get(0));
            return;
        }
        List<ClausePlayers.Named> named = players.in(clause, books);
        for (int index = 0; index < deeds.size(); index++) {
            // Whoever busts and buys in again has not left.
            boolean isBack = index + 1 < deeds.size() && verbs.get(index + 1).isIn();
            for (ClausePlayers.Named one : named) {
                if (verbs.get(index).isOut()) {
                    cashOut(one, deeds.get(index), clause, isBack);
                } else {
                    buyIn(one, deeds.get(index), verbs.get(index), clause, named.size());
                }
            }
        }
        carried = Optional.of(verbs.get(0)).filter(verb -> !verb.has(MoneyWord.BUST) || verb.has(MoneyWord.OUT));
    }

    /** The deed that says which way this one goes. "Another 20" needs no verb, unless it follows a cash-out. */
    private Deed verbOf(Deed deed, Clause clause) {
        if (deed.isResult()) {
            throw refusal(CommonError.BAD_OPTION, deed.word(), "direction.net")
                    .at(input.end())
                    .toException();
        }
        if (deed.hasVerb()) {
            return deed;
        }
        if (!deed.equals(clause.deeds().get(0))) {
            throw refusal(
                            CommonError.BAD_OPTION,
                            deed.word(),
                            "amount.several",
                            clause.word().quoted())
                    .at(input.end())
                    .toException();
        }
        if (books.accounts().isEmpty() && clause.who().size() > 1 && clause.isList()) {
            // With no ledger open, "Anna, Bruno, Carla 20 each" can only open one.
            return new Deed(List.of(Term.of(deed.word(), MoneyWord.IN)));
        }
        boolean isMore = deed.has(MoneyWord.MORE) && deed.figure().isPresent();
        if (isMore && carried.filter(Deed::isOut).isEmpty()) {
            return new Deed(List.of(Term.of(deed.word(), MoneyWord.REBUY)));
        }
        return carried.filter(verb -> verb.isIn() || (!isMore && clause.deeds().size() == 1))
                .orElseThrow(() -> noDirection(clause).toException());
    }

    private void cashOut(ClausePlayers.Named named, Deed deed, Clause clause, boolean isBack) {
        if (books.accountOf(named.player()).isEmpty()) {
            throw players.stranger(named.word(), books).toException();
        }
        Money amount = deed.figure().map(Figure::requireUnsigned).orElse(Money.ZERO);
        boolean isBust = deed.has(MoneyWord.BUST);
        boolean isSharedTotal = deed.has(MoneyWord.TOTAL)
                && (clause.who().size() > 1
                        || clause.who().get(0).is(Crowd.class)
                        || books.accountOf(named.player()).orElseThrow().out().isPositive());
        if (deed.count().isPresent() || (isBust && amount.isPositive()) || isSharedTotal) {
            throw unclear(deed).toException();
        }
        if (deed.figure().isEmpty() && !isBust) {
            boolean isLast = books.stillPlaying().equals(List.of(named.player()))
                    && books.onTable().isPositive();
            throw noAmount(clause, isLast ? List.of(books.onTable(), Money.ZERO) : List.of(Money.ZERO))
                    .toException();
        }
        if (!(isBack && isBust)) {
            add(Movement.Direction.CASHOUT, named.player(), List.of(amount));
        }
    }

    private void buyIn(ClausePlayers.Named named, Deed deed, Deed verb, Clause clause, int sharers) {
        Optional<Account> account = books.accountOf(named.player());
        if (account.isEmpty() && !verb.has(MoneyWord.IN) && !mayJoinByRebuy(named, deed, verb, sharers)) {
            throw players.stranger(named.word(), books)
                    .withAdvice(WORDS.say("player.stranger.rebuy"))
                    .toException();
        }
        List<Money> amounts = amounts(deed, verb, account, clause);
        if (!Money.sum(amounts).isPositive()) {
            throw refusal(CommonError.BAD_OPTION, deed.word(), "buyin.zero").toException();
        }
        boolean saysTotal = deed.has(MoneyWord.TOTAL);
        if (saysTotal
                && (deed.has(MoneyWord.REBUY)
                        || deed.has(MoneyWord.MORE)
                        || (sharers > 1 && !clause.has(Common.EACH)))) {
            throw unclear(deed).toException();
        }
        boolean isTotal = saysTotal
                || (entry.readsTotals()
                        && LedgerParts.mayGiveTotal(clause)
                        && deed.equals(clause.deeds().get(0)));
        if (isTotal && account.isPresent()) {
            Money rest = Money.sum(amounts).minus(account.get().in());
            if (rest.cents() < 0) {
                throw refusal(
                                CommonError.CONTRADICTION,
                                deed.word(),
                                "total.below",
                                named.player().shown(),
                                books.money().of(account.get().in()))
                        .toException();
            }
            amounts = rest.isPositive() ? List.of(rest) : List.of();
        }
        add(Movement.Direction.BUYIN, named.player(), amounts);
    }

    /** The command {@code rebuy Dario 10} seats him, unless that is a slip for a seated name. A sentence never does. */
    private boolean mayJoinByRebuy(ClausePlayers.Named named, Deed deed, Deed verb, int sharers) {
        return sharers == 1
                && entry.clauses().size() == 1
                && verb.word().position() < named.word().position()
                && deed.figure()
                        .filter(figure ->
                                figure.word().position() > named.word().position())
                        .isPresent()
                && new Names(request, books.players())
                        .namesNear(named.word().text())
                        .findAny()
                        .isEmpty();
    }

    /** A rebuy with no amount is the player's last buy-in. A counted stake is the table's usual one. */
    private List<Money> amounts(Deed deed, Deed verb, Optional<Account> account, Clause clause) {
        Count count = deed.count().orElse(Count.ONCE);
        if (deed.figure().isPresent()) {
            Figure figure = deed.figure().get();
            Money size = figure.requireUnsigned();
            if (count.isHalf()) {
                return List.of(size);
            }
            boolean isProduct =
                    Set.copyOf(figure.parts()).size() == 1 && figure.parts().size() <= MAX_REPEATS;
            return isProduct && deed.count().isEmpty() ? figure.parts() : count.of(size);
        }
        boolean repeats = verb.has(MoneyWord.REBUY)
                || deed.has(MoneyWord.MORE)
                || deed.count().isPresent();
        return account.filter(unused -> !deed.has(MoneyWord.STAKE) && !count.isHalf())
                .map(Account::lastBuyIn)
                .or(() -> books.usualBuyIns().stream().findFirst())
                .filter(unused -> repeats && (deed.hasVerb() || deed.count().isPresent()))
                .map(count::of)
                .orElseThrow(() -> noAmount(clause, usual.usualBuyIns()).toException());
    }

    private void add(Movement.Direction direction, Participant player, List<Money> amounts) {
        List<Movement> added = amounts.stream()
                .map(amount -> new Movement(direction, player, amount))
                .toList();
        movements.addAll(added);
        books = books.after(List.of(new LedgerEntry.Movements(added, books.money(), false)));
    }

    private Refusal noAmount(Clause clause, List<Money> likely) {
        if (clause.who().isEmpty()) {
            return atEnd(ScoreError.BAD_PLAYER, "player.missing");
        }
        return clause.noAmount()
                .withRepairs(() -> likely.stream()
                        .filter(unused -> entry.clauses().size() == 1 && !clause.hasFigure())
                        .map(amount -> Fix.choice(
                                usual.money().of(amount),
                                input.replacing(
                                        clause.word(),
                                        clause.word().text() + " "
                                                + usual.money().typed(amount))))
                        .toList());
    }

    /** A choice seats last night's players again. It has no mentions, so it cannot seat an account. */
    private Refusal noPlayers() {
        Refusal refusal = atEnd(ScoreError.BAD_PLAYER, "player.missing");
        if (!books.accounts().isEmpty()
                || usual.accounts().isEmpty()
                || usual.players().stream().anyMatch(Participant::isAccount)) {
            return refusal;
        }
        String names = usual.players().stream().map(Participant::name).collect(Collectors.joining(", "));
        return refusal.withRepair(() -> Fix.choice(
                WORDS.say("button.same-players"),
                input.text() + " " + names + " "
                        + usual.money().typed(usual.usualBuyIns().get(0))));
    }

    private Refusal noDirection(Clause clause) {
        if (clause.deeds().stream()
                .flatMap(deed -> deed.figure().stream())
                .anyMatch(figure -> figure.sign() == Figure.Sign.MINUS)) {
            return atEnd(CommonError.BAD_OPTION, "direction.net");
        }
        if (!clause.hasFigure()) {
            return atEnd(CommonError.BAD_OPTION, "verb.missing");
        }
        return atEnd(CommonError.AMBIGUOUS, "direction.missing")
                .withRepairs(() -> Stream.of("buyin", "cashout")
                        .map(verb -> Fix.choice(
                                WORDS.say("button." + verb),
                                input.replacing(
                                        clause.word(),
                                        verb + " " + clause.word().text())))
                        .toList());
    }

    private static Refusal unclear(Deed deed) {
        return refusal(
                CommonError.BAD_OPTION,
                deed.word(),
                "amount.unclear",
                deed.word().quoted());
    }

    private Refusal atEnd(ErrorCode code, String key) {
        return Refusal.of(code, input.end(), WORDS.say(key));
    }
}
