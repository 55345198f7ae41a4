package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.rules.Money;
import java.util.Optional;

/** What a {@code /ledger} text asks for. */
public sealed interface LedgerOrder {

    /** The board, under the answer to a question or a denial if the text was one. */
    record Show(Optional<Text> answer) implements LedgerOrder {}

    record ShowHistory(int page) implements LedgerOrder {}

    /** A verb with nothing after it. */
    record Bare(Verb verb) implements LedgerOrder {}

    /** In {@code end spread 5}, the difference that is agreed to is 5. */
    record End(boolean spreads, Optional<Money> agreed) implements LedgerOrder {

        /** Whether it asks to spread a difference of this size. */
        public boolean spreads(Money difference) {
            return spreads && agreed.map(difference.abs()::equals).orElse(true);
        }
    }

    record Move(LedgerEntry.Movements entry) implements LedgerOrder {}
}
