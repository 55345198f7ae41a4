/** Reads a list of what each player won or lost. */
@NullMarked
package dev.arbitro.game.poker.money.nets;

import org.jspecify.annotations.NullMarked;
