/** Turns the rules' findings into a player's words. */
@NullMarked
package dev.arbitro.game.poker.wording;

import org.jspecify.annotations.NullMarked;
