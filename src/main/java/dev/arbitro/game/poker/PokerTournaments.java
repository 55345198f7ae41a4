package dev.arbitro.game.poker;

import dev.arbitro.core.tournament.format.Format;
import dev.arbitro.game.poker.ledger.LedgerCommand;

/** Poker's part in {@code /tournament}. */
public final class PokerTournaments {

    private PokerTournaments() {}

    public static Format<?> format() {
        return LedgerCommand.TOURNAMENTS;
    }
}
