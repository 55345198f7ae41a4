/** Answers questions about a night. */
@NullMarked
package dev.arbitro.game.poker.ledger.reading.questions;

import org.jspecify.annotations.NullMarked;
