/** The first stage: the words of a ledger, as terms. It knows no players. */
@NullMarked
package dev.arbitro.game.poker.ledger.reading.scan;

import org.jspecify.annotations.NullMarked;
