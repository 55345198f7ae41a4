/** Poker tournaments, each of which ends in an ordinary night of the ledger. */
@NullMarked
package dev.arbitro.game.poker.ledger.tournament;

import org.jspecify.annotations.NullMarked;
