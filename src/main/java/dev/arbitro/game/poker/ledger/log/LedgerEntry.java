package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.List;

/** One entry, with all that came of it. */
public sealed interface LedgerEntry {

    /**
     * What one message or press bought in and cashed out.
     *
     * @param money has the currency sign that the ledger had by then
     * @param locks counts only in a ledger's first entry
     */
    record Movements(List<Movement> all, MoneyFormat money, boolean locks) implements LedgerEntry {}

    /** The transfers are stored, so that a later change of the search rewrites no old night. */
    record End(SettleUp settleUp) implements LedgerEntry {}

    record Cancel() implements LedgerEntry {}
}
