/** Reads cards in English and Italian notation. It knows no players or games. */
@NullMarked
package dev.arbitro.game.poker.notation;

import org.jspecify.annotations.NullMarked;
