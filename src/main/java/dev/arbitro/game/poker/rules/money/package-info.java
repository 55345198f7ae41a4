/** Who pays whom after a cash game, and deals in a tournament. Every split sums to the cent. */
@NullMarked
package dev.arbitro.game.poker.rules.money;

import org.jspecify.annotations.NullMarked;
