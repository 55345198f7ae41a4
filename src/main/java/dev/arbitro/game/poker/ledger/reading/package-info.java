/** Reads a {@code /ledger} text against the books: {@code LedgerParts} groups it, and {@code MovementCheck} checks an entry. */
@NullMarked
package dev.arbitro.game.poker.ledger.reading;

import org.jspecify.annotations.NullMarked;
