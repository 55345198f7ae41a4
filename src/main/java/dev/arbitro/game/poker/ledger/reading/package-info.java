/** Reads a {@code /ledger} text. Start at {@code LedgerReader}, which leads through scan, group and check to a query. */
@NullMarked
package dev.arbitro.game.poker.ledger.reading;

import org.jspecify.annotations.NullMarked;
