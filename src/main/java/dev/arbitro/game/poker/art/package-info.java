/** Pictures of cards, composed from sprites that are drawn once. */
@NullMarked
package dev.arbitro.game.poker.art;

import org.jspecify.annotations.NullMarked;
