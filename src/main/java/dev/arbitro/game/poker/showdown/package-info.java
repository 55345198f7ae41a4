/** {@code /showdown}: who wins, why, and how much. */
@NullMarked
package dev.arbitro.game.poker.showdown;

import org.jspecify.annotations.NullMarked;
