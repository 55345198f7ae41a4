package dev.arbitro.game.poker.ledger.reading.check;

import static dev.arbitro.game.poker.ledger.reading.check.CheckWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.reading.group.MovementGrammar;
import dev.arbitro.game.poker.ledger.reading.scan.LedgerWord;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Count;
import dev.arbitro.game.poker.money.group.Crowd;
import dev.arbitro.game.poker.money.group.Deed;
import dev.arbitro.game.poker.money.group.Figure;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Makes an entry's clauses into acts. A clause with no verb has that of the one before it, as in
 * {@code buyin Anna 20 Bruno 50} and {@code Anna buys in 20, Bruno 50}.
 */
final class ClauseActs {

    /** An act, and the words that say it. */
    record Said(Act act, Clause clause, Deed deed, Word who) {}

    /** A longer product, such as {@code 20x10}, is stored as its sum. */
    private static final int MAX_REPEATS = 9;

    private final List<Clause> clauses;
    private final boolean readsTotals;
    private final Night night;
    private final MissingParts missing;
    private final List<Said> said = new ArrayList<>();
    private Optional<Deed> carried = Optional.empty();

    ClauseActs(List<Clause> clauses, boolean readsTotals, Night night) {
        this.clauses = clauses;
        this.readsTotals = readsTotals;
        this.night = night;
        this.missing = new MissingParts(clauses, night);
    }

    List<Said> all() {
        if (clauses.stream()
                .allMatch(clause -> clause.who().isEmpty()
                        && !clause.hasFigure()
                        && !clause.has(LedgerWord.SPEAKER)
                        && !clause.has(MoneyWord.REBUY))) {
            throw missing.players(false).toException();
        }
        clauses.forEach(this::read);
        return said;
    }

    private void read(Clause clause) {
        List<Deed> deeds = clause.deeds();
        if (deeds.isEmpty()) {
            throw (carried.isEmpty() ? missing.direction(clause) : clause.noAmount()).toException();
        }
        List<Deed> verbs = deeds.stream().map(deed -> verbOf(deed, clause)).toList();
        if (!clause.hasFigure()
                && clause.who().stream().allMatch(who -> who.is(Crowd.class))
                && night.input().text().startsWith(":", clause.word().end())) {
            // "everyone cashes out: Tom 45, Sara 5" only gives the verb.
            carried = Optional.of(verbs.get(0));
            return;
        }
        List<ClausePlayers.Named> named = new ClausePlayers(clauses, night).in(clause);
        for (int index = 0; index < deeds.size(); index++) {
            Deed deed = deeds.get(index);
            // Whoever busts and buys in again has not left.
            boolean isBack = deed.has(MoneyWord.BUST)
                    && index + 1 < deeds.size()
                    && verbs.get(index + 1).isIn();
            for (ClausePlayers.Named one : named) {
                Act act = verbs.get(index).isOut()
                        ? cashOut(one, deed, clause)
                        : buyIn(one, deed, verbs.get(index), clause);
                if (!isBack) {
                    said.add(new Said(act, clause, deed, one.word()));
                }
            }
        }
        carried = Optional.of(verbs.get(0)).filter(verb -> !verb.has(MoneyWord.BUST) || verb.has(MoneyWord.OUT));
    }

    /** The deed that says which way this one goes. "Another 20" needs no verb, unless it follows a cash-out. */
    private Deed verbOf(Deed deed, Clause clause) {
        if (deed.isResult()) {
            throw missing.results(clause).toException();
        }
        if (deed.hasVerb()) {
            return deed;
        }
        if (!deed.equals(clause.deeds().get(0))) {
            if (clause.deeds().size() == 2
                    && clause.deeds().get(0).has(MoneyWord.BUST)
                    && deed.has(MoneyWord.MORE)
                    && deed.figure().isPresent()) {
                return new Deed(List.of(Term.of(deed.word(), MoneyWord.REBUY)));
            }
            throw clause.severalAmounts().toException();
        }
        if (night.books().accounts().isEmpty() && said.isEmpty() && clause.who().size() > 1 && clause.isList()) {
            // With no ledger open, "Anna, Bruno, Carla 20 each" can only open one.
            return new Deed(List.of(Term.of(deed.word(), MoneyWord.IN)));
        }
        boolean isMore = deed.has(MoneyWord.MORE)
                && deed.figure().isPresent()
                && !(deed.has(LedgerWord.BACK) && deed.has(MoneyWord.NEUTRAL));
        // After a cash-out that was not 0, it may as well be chips that were overlooked.
        boolean hasTakenOut =
                accountsIn(clause).anyMatch(account -> account.lastOut().isPositive());
        if (isMore && carried.map(Deed::isIn).orElse(!hasTakenOut)) {
            return new Deed(List.of(Term.of(deed.word(), MoneyWord.REBUY)));
        }
        boolean addsToCashOut = accountsIn(clause).filter(Account::hasLeft).count()
                == clause.who().size();
        boolean mayCashOut = (!isMore || addsToCashOut)
                && clause.deeds().size() == 1
                && (!deed.has(MoneyWord.REMAINS) || deed.has(LedgerWord.COUNTED));
        return carried.filter(verb -> verb.isIn() ? !deed.has(MoneyWord.NEUTRAL) : mayCashOut)
                .orElseThrow(() -> missing.direction(clause).toException());
    }

    private Stream<Account> accountsIn(Clause clause) {
        return night.namedPlayers(clause).flatMap(player -> night.books().accountOf(player).stream());
    }

    private Act cashOut(ClausePlayers.Named named, Deed deed, Clause clause) {
        Books books = night.books();
        Figure.Sign sign = deed.figure().map(Figure::sign).orElse(Figure.Sign.NONE);
        if (sign == Figure.Sign.MINUS) {
            throw missing.results(clause).toException();
        }
        if (sign == Figure.Sign.PLUS
                && !deed.has(MoneyWord.MORE)
                && accountsOf(named).noneMatch(Account::hasLeft)) {
            throw missing.meaningOfPlus(clause, deed.figure().orElseThrow()).toException();
        }
        Money amount = deed.figure().map(Figure::size).orElse(Money.ZERO);
        boolean isBust = deed.has(MoneyWord.BUST);
        boolean isSharedTotal = deed.has(MoneyWord.TOTAL)
                && (isShared(clause)
                        || accountsOf(named).anyMatch(account -> account.out().isPositive()));
        if (deed.count().isPresent() || (isBust && amount.isPositive()) || isSharedTotal) {
            throw unclear(deed);
        }
        if (deed.figure().isEmpty() && !isBust) {
            if (accountsOf(named).findAny().isEmpty()) {
                throw night.stranger(named.word()).toException();
            }
            boolean isLast = books.stillPlaying().equals(named.who().players())
                    && books.onTable().isPositive();
            List<Money> likely = new ArrayList<>(isLast ? List.of(books.onTable()) : List.of());
            if (!deed.has(LedgerWord.REST)) {
                likely.add(Money.ZERO);
            }
            throw missing.amount(clause, likely).toException();
        }
        return new Act(Movement.Direction.CASHOUT, named.who(), sizeOf(amount, 1, deed), marksOf(deed));
    }

    private Act buyIn(ClausePlayers.Named named, Deed deed, Deed verb, Clause clause) {
        Set<Movement.Mark> marks = marksOf(deed);
        marks.remove(Movement.Mark.MORE);
        if (verb.has(MoneyWord.IN) || mayJoinByRebuy(named, deed, verb, clause)) {
            marks.add(Movement.Mark.JOINS);
        }
        boolean saysTotal = deed.has(MoneyWord.TOTAL);
        boolean isUnclearTotal = saysTotal
                && (deed.has(MoneyWord.REBUY)
                        || deed.has(MoneyWord.MORE)
                        || (isShared(clause) && !clause.has(Common.EACH)));
        // In "Tom had 5 left and rebuys", the 5 is no buy-in.
        if (isUnclearTotal
                || (deed.has(MoneyWord.REMAINS)
                        && (deed.figure().isPresent() || deed.count().isPresent()))) {
            throw unclear(deed);
        }
        // For a new player the two readings are one.
        if (saysTotal
                || (readsTotals
                        && MovementGrammar.mayGiveTotal(clause)
                        && deed.equals(clause.deeds().get(0))
                        && accountsOf(named).findAny().isPresent())) {
            marks.add(Movement.Mark.TOTAL);
        }
        return new Act(Movement.Direction.BUYIN, named.who(), sizeOf(deed, verb, clause), marks);
    }

    /** The command {@code rebuy Dario 10} and a "posta da 10" seat him, unless that is a slip for a seated name. */
    private boolean mayJoinByRebuy(ClausePlayers.Named named, Deed deed, Deed verb, Clause clause) {
        int name = named.word().position();
        boolean isCommand = !isShared(clause)
                && clauses.size() == 1
                && verb.word().position() < name
                && deed.figure()
                        .filter(figure -> figure.word().position() > name)
                        .isPresent();
        boolean isStake = verb.has(MoneyWord.STAKE)
                && !verb.has(MoneyWord.MORE)
                && deed.figure().isPresent();
        return (isCommand || isStake) && night.namesNear(named.word()).findAny().isEmpty();
    }

    /** A rebuy with no amount is the player's last buy-in. A counted stake is the table's usual one. */
    private Act.Size sizeOf(Deed deed, Deed verb, Clause clause) {
        Count count = deed.count().orElse(Count.ONCE);
        if (deed.figure().isPresent()) {
            Figure figure = deed.figure().get();
            if (!figure.requireUnsigned().isPositive()) {
                throw refusal(CommonError.BAD_OPTION, deed.word(), "buyin.zero").toException();
            }
            List<Money> parts = figure.parts();
            boolean isProduct = Set.copyOf(parts).size() == 1 && parts.size() <= MAX_REPEATS;
            return isProduct && deed.count().isEmpty()
                    ? sizeOf(parts.get(0), parts.size(), deed)
                    : sizeOf(figure.size(), count.times(), deed);
        }
        if (deed.count().isEmpty() && !(deed.hasVerb() && (verb.has(MoneyWord.REBUY) || deed.has(MoneyWord.MORE)))) {
            throw missing.amount(clause, night.usual().usualBuyIns()).toException();
        }
        Act.Unit whole = deed.has(MoneyWord.STAKE) ? Act.Unit.STAKE : Act.Unit.LAST_BUY_IN;
        return new Act.Size(count.isHalf() ? Act.Unit.HALF_STAKE : whole, 0, count.times());
    }

    private static Act.Size sizeOf(Money each, int times, Deed deed) {
        return deed.has(MoneyWord.CHIPS)
                ? new Act.Size(Act.Unit.CHIPS, each.whole(), times)
                : new Act.Size(Act.Unit.CENTS, each.cents(), times);
    }

    /** "Tom paid the rebuy" speaks of one that was entered before. */
    private static Set<Movement.Mark> marksOf(Deed deed) {
        if ((deed.phrases().get(0).is(MoneyWord.PAID) && deed.hasVerb())
                || (deed.has(MoneyWord.MORE) && deed.has(MoneyWord.INSTEAD))) {
            throw unclear(deed);
        }
        Set<Movement.Mark> marks = EnumSet.noneOf(Movement.Mark.class);
        Movement.NOTED.stream()
                .filter(mark -> deed.has(MoneyWord.valueOf(mark.name())))
                .forEach(marks::add);
        return marks;
    }

    private Stream<Account> accountsOf(ClausePlayers.Named named) {
        Books books = night.books();
        return named.who().among(books.stillPlaying()).stream().flatMap(player -> books.accountOf(player).stream());
    }

    private static boolean isShared(Clause clause) {
        return clause.who().size() > 1 || clause.who().stream().anyMatch(who -> who.is(Crowd.class));
    }

    static RefusalException unclear(Deed deed) {
        return refusal(CommonError.BAD_OPTION, deed.word(), "amount.unclear").toException();
    }
}
