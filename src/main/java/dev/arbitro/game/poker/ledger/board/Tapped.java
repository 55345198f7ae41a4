package dev.arbitro.game.poker.ledger.board;

import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;

/** What a path of taps ends in. */
public sealed interface Tapped {

    /** It is yet to be played on the books. */
    record Entry(LedgerEntry entry) implements Tapped {}

    /** A buy-in for whoever pressed. */
    record Join(Money amount) implements Tapped {}

    record End(boolean spreads) implements Tapped {}

    static Tapped of(Act act, Books books) {
        return of(List.of(act), LedgerEntry.House.SAME, books);
    }

    static Tapped of(List<Act> acts, LedgerEntry.House house, Books books) {
        return new Entry(new LedgerEntry.Movements(acts, List.of(), house, books.money(), false));
    }
}
