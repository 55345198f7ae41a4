package dev.arbitro.game.poker.ledger.reading;

/** A {@code /ledger} text, grouped. */
interface LedgerParts {

    /** Refuses parts that make no order on this night. */
    LedgerOrder check(Night night);

    /** A text that needs no books to be understood. */
    record Whole(LedgerOrder order) implements LedgerParts {

        @Override
        public LedgerOrder check(Night night) {
            return order;
        }
    }
}
