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
    CANCEL,
    CHIPS,
    BANK,
    EXPENSE,
    PAID,
    DEBTS,
    RESULT;

    public boolean movesMoney() {
        return this == BUYIN || this == REBUY || this == CASHOUT;
    }

    public boolean takesPlayers() {
        return movesMoney() || this == BANK || this == EXPENSE || this == PAID || this == RESULT;
    }

    /** Whether the verb alone asks for the rest by buttons. */
    public boolean opensMenu() {
        return this == REBUY || this == CASHOUT || this == CHIPS || this == BANK || this == EXPENSE;
    }
}
