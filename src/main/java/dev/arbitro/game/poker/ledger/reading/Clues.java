package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.ledger.reading.group.PlayerTerms;
import dev.arbitro.game.poker.ledger.reading.scan.AsideWord;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What some loose words say about an entry that is stored: "Tom's rebuy", "30", "paid".
 *
 * @param kind what the entry does
 */
public record Clues(List<Participant> players, List<Amount> amounts, Optional<Verb> kind, Set<MoneyWord> marks) {

    private static final Set<MoneyWord> MARKS = Set.of(MoneyWord.PAID, MoneyWord.CHIPS, MoneyWord.MONEY);

    /** Empty if a word is none of these, or two say different kinds. */
    static Optional<Clues> in(List<Term> terms, Night night) {
        List<Participant> players = new ArrayList<>();
        List<Amount> amounts = new ArrayList<>();
        Set<Verb> kinds = EnumSet.noneOf(Verb.class);
        Set<MoneyWord> marks = EnumSet.noneOf(MoneyWord.class);
        for (Term term : terms) {
            Optional<Verb> kind = kindOf(term);
            if (PlayerTerms.isPlayer(term) || PlayerTerms.mayBeNew(term)) {
                players.add(night.player(term));
            } else if (kind.isPresent()) {
                kinds.add(kind.get());
            } else if (MoneyWord.isAny(term, MARKS)) {
                MARKS.stream().filter(term::is).forEach(marks::add);
            } else if (term.is(Amount.class) && !term.isIdle()) {
                amounts.add(term.as(Amount.class).orElseThrow());
            } else if (!term.isIdle()
                    && !term.is(MoneyWord.LATEST)
                    && !term.is(MoneyWord.WAS)
                    && !term.is(MoneyWord.REFERS_BACK)
                    && !term.is(Common.EACH)) {
                return Optional.empty();
            }
        }
        return Optional.of(new Clues(players, amounts, kinds.stream().findAny(), marks))
                .filter(unused -> kinds.size() <= 1 && amounts.size() <= 1);
    }

    private static Optional<Verb> kindOf(Term term) {
        if (term.is(MoneyWord.BUST)) {
            return Optional.of(Verb.CASHOUT);
        }
        if (term.is(AsideWord.LENT) || term.is(AsideWord.BORROWED)) {
            return Optional.of(Verb.EXPENSE);
        }
        return verbOf(term).filter(verb -> verb.movesMoney() || verb == Verb.EXPENSE || verb == Verb.BANK);
    }

    boolean isEmpty() {
        return players.isEmpty() && amounts.isEmpty() && kind.isEmpty() && marks.isEmpty();
    }

    Optional<Money> amount() {
        return amounts.stream().findAny().map(amount -> new Money(amount.cents()));
    }

    boolean names(Participant player) {
        return players.stream().anyMatch(named -> named.id().equals(player.id()));
    }

    /** A first buy-in is no rebuy. An earlier release did not store which it was. */
    boolean fit(Movement movement, Books before) {
        boolean isRebuy = movement.is(Movement.Mark.REBUY)
                || before.accountOf(movement.player()).isPresent();
        Money chips = Money.ONE.times(movement.chips());
        return (players.isEmpty() || names(movement.player()))
                && amount().stream().allMatch(said -> said.equals(movement.amount()) || said.equals(chips))
                && (!marks.contains(MoneyWord.PAID) || movement.is(Movement.Mark.PAID))
                && kind.stream().allMatch(said -> switch (said) {
                    case REBUY -> movement.isBuyIn() && isRebuy;
                    case BUYIN -> movement.isBuyIn();
                    default -> said == Verb.CASHOUT && !movement.isBuyIn();
                });
    }

    /** For an entry that is no buy-in or cash-out. */
    boolean fit(Verb verb, List<Participant> involved, Money amount) {
        return players.stream()
                        .allMatch(named ->
                                involved.stream().anyMatch(one -> one.id().equals(named.id())))
                && amount().stream().allMatch(amount::equals)
                && kind.stream().allMatch(verb::equals)
                && (marks.isEmpty() || (verb == Verb.PAID && marks.equals(Set.of(MoneyWord.PAID))));
    }

    /** The subcommand that a word is. */
    static Optional<Verb> verbOf(Term term) {
        if (term.is(MoneyWord.OUT) || term.is(MoneyWord.REBUY) || term.is(MoneyWord.IN)) {
            return Optional.of(term.is(MoneyWord.OUT) ? Verb.CASHOUT : term.is(MoneyWord.IN) ? Verb.BUYIN : Verb.REBUY);
        }
        return term.meanings().stream()
                .filter(Enum.class::isInstance)
                .flatMap(word -> Ids.find(Verb.class, Ids.of((Enum<?>) word)).stream())
                .findFirst();
    }
}
