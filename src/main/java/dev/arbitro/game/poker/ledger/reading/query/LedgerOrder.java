package dev.arbitro.game.poker.ledger.reading.query;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;
import java.util.Optional;

/** What a {@code /ledger} text or a path of taps asks for. */
public sealed interface LedgerOrder {

    /** The board, under the answer to a question or a denial if the text was one. */
    record Show(Optional<Text> answer) implements LedgerOrder {}

    record ShowHistory(int page) implements LedgerOrder {}

    /** Of these players, or of all. */
    record ShowDebts(List<Participant> players, boolean isQuestion) implements LedgerOrder {}

    /** A verb with nothing after it. */
    record Bare(Verb verb) implements LedgerOrder {}

    /** {@code undo Tom}, {@code cancel Tom's rebuy}. */
    record TakeBack(Clues clues) implements LedgerOrder {}

    /** In {@code end spread 5}, the difference that is agreed to is 5. */
    record End(boolean spreads, Optional<Money> agreed) implements LedgerOrder {

        /** Whether it asks to spread a difference of this size. */
        public boolean spreads(Money difference) {
            return spreads && agreed.map(difference.abs()::equals).orElse(true);
        }
    }

    /** An entry of the open night, which is yet to be played on its books. */
    record Enter(LedgerEntry entry) implements LedgerOrder {}

    /** A buy-in for whoever pressed. */
    record Join(Money amount) implements LedgerOrder {}

    /** A night that was kept elsewhere. If no day was typed, it has today's. */
    record Result(LedgerEntry.Result night, boolean hasDay, boolean isAgain) implements LedgerOrder {}

    /**
     * With no amount, all that is owed.
     *
     * @param isAnyway whether it is to stand even if it was not owed
     */
    record Pay(Participant from, Optional<Participant> to, Optional<Amount> amount, boolean isAnyway)
            implements LedgerOrder {}
}
