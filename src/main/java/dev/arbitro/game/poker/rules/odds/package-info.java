/** Exact chances, counted by rank pattern rather than card by card. {@link BoardCounter} gives the idea. */
@NullMarked
package dev.arbitro.game.poker.rules.odds;

import org.jspecify.annotations.NullMarked;
