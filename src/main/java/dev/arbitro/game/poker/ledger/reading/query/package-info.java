/** What a text comes to, and how an entry is written as a text again. */
@NullMarked
package dev.arbitro.game.poker.ledger.reading.query;

import org.jspecify.annotations.NullMarked;
