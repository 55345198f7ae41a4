/** The replies, buttons and picture of a ledger. */
@NullMarked
package dev.arbitro.game.poker.ledger.board;

import org.jspecify.annotations.NullMarked;
