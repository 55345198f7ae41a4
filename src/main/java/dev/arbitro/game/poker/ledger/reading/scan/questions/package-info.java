/** The words of questions about the whole table. */
@NullMarked
package dev.arbitro.game.poker.ledger.reading.scan.questions;

import org.jspecify.annotations.NullMarked;
