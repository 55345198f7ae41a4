/** The last stage: whether the parts make an order on this night, or else what to ask. */
@NullMarked
package dev.arbitro.game.poker.ledger.reading.check;

import org.jspecify.annotations.NullMarked;
