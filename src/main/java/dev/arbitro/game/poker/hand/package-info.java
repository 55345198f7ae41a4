/** {@code /poker}: one hand, typed whole or card by card. */
@NullMarked
package dev.arbitro.game.poker.hand;

import org.jspecify.annotations.NullMarked;
