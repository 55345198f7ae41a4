package dev.arbitro.game.poker.money.group;

/** What a command's clauses can hold. */
public enum Dialect {
    /** Names and amounts alone. */
    STACKS,
    /** Also verbs. Each player has an amount of their own, so the words before one are a single name. */
    RESULTS,
    /** Also "me" and "everyone". Players may share an amount, and those who buy in may be new. */
    LEDGER,
    /** The same, in a ledger's first entry. */
    OPENING;

    boolean isLedger() {
        return this == LEDGER || this == OPENING;
    }
}
