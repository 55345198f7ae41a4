/** The words of the entries that are no buy-in or cash-out. */
@NullMarked
package dev.arbitro.game.poker.ledger.reading.scan.asides;

import org.jspecify.annotations.NullMarked;
