/** {@code /hand} for cards. */
@NullMarked
package dev.arbitro.game.poker.draw;

import org.jspecify.annotations.NullMarked;
