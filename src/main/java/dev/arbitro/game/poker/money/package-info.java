/** What {@code /settle}, {@code /chop} and {@code /ledger} share: reading names with amounts, and wording transfers. */
@NullMarked
package dev.arbitro.game.poker.money;

import org.jspecify.annotations.NullMarked;
