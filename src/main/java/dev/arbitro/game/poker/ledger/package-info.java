/** {@code /ledger}: the buy-ins and cash-outs of a poker night. */
@NullMarked
package dev.arbitro.game.poker.ledger;

import org.jspecify.annotations.NullMarked;
