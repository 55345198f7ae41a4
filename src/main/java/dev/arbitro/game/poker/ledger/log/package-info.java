/** A ledger as it is stored, and the accounts that its entries add up to. */
@NullMarked
package dev.arbitro.game.poker.ledger.log;

import org.jspecify.annotations.NullMarked;
