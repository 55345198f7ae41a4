package dev.arbitro.game.poker.ledger.reading.query;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What some loose words say about an entry that is stored: "Tom's rebuy", "30", "paid".
 *
 * @param kind what the entry does
 * @param marks of {@code PAID}, {@code CHIPS} and {@code MONEY}
 */
public record Clues(List<Participant> players, Optional<Amount> amount, Optional<Verb> kind, Set<MoneyWord> marks) {

    /** Whether they say more of an entry than its amount. */
    public boolean describe() {
        return !players.isEmpty() || kind.isPresent() || !marks.isEmpty();
    }

    public boolean saysPaid() {
        return marks.contains(MoneyWord.PAID);
    }

    Optional<Money> figure() {
        return amount.map(said -> new Money(said.cents()));
    }

    boolean names(Participant player) {
        return players.stream().anyMatch(named -> named.id().equals(player.id()));
    }

    /** A rebuy is a buy-in, but a first buy-in is no rebuy. Several names are each a movement's, or all of one other part. */
    boolean fit(EntryPart part) {
        long named = part.players().stream().filter(this::names).count();
        return named
                        >= (part.verb().movesMoney()
                                ? Math.min(1, players.size())
                                : Set.copyOf(players).size())
                && figure().stream()
                        .allMatch(said -> said.equals(part.amount()) || said.equals(Money.ONE.times(part.chips())))
                && (!saysPaid() || part.verb() == Verb.PAID || part.marks().contains(Movement.Mark.PAID))
                && kind.stream().allMatch(said -> said == part.verb() || (said == Verb.BUYIN && part.isBuyIn()));
    }
}
