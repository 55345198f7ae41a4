/** The first stage: cards, ranges and the words of poker, as terms. It knows no players. */
@NullMarked
package dev.arbitro.game.poker.reading.scan;

import org.jspecify.annotations.NullMarked;
