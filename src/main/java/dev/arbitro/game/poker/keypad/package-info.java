/** The keypads of the poker commands. */
@NullMarked
package dev.arbitro.game.poker.keypad;

import org.jspecify.annotations.NullMarked;
