/** The poker commands and their rulings. */
@NullMarked
package dev.arbitro.game.poker;

import org.jspecify.annotations.NullMarked;
