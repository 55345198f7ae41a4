package dev.arbitro.game.poker.ledger.log;

/** The first word after {@code /ledger}. */
public enum Verb {
    BUYIN,
    REBUY,
    CASHOUT,
    UNDO,
    SHOW,
    HISTORY,
    END,
    CANCEL;

    public boolean movesMoney() {
        return this == BUYIN || this == REBUY || this == CASHOUT;
    }
}
