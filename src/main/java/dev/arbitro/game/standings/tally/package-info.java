/** Adds up the scores that a reader may see. */
@NullMarked
package dev.arbitro.game.standings.tally;

import org.jspecify.annotations.NullMarked;
