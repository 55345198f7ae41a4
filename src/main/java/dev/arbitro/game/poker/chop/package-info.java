/** {@code /chop}: a tournament deal. */
@NullMarked
package dev.arbitro.game.poker.chop;

import org.jspecify.annotations.NullMarked;
